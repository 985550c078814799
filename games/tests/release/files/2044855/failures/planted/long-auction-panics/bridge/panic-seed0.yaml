format: 1
game: bridge
failure:
  law: panic
  cause: {kind: "the engine offered _ pass panicked an auction has room for _ calls at games src, in bidding", detail: "", with: [after bidding]}
  seed: 0
  step: 131
  plant: long-auction-panics
  expected: no panic
  found: "the engine, offered `E pass`, panicked: \"an auction has room for 40 calls\" at games/src/bridge/bugs.rs:81"
start: {deal: 2}
seed: 0
finish: false
steps:
  - deal:
      N: 8S 7S QH 9H 7H 2H AD JD 2D TC 6C 5C 3C
      E: AS KS 9S 6S 4S 3S 4H 3H 8D AC QC 9C 2C
      S: JS 2S AH 8H KD 9D 7D 5D 3D KC JC 7C 4C
      W: QS TS 5S KH JH TH 6H 5H QD TD 6D 4D 8C
  - E pass, S pass, W pass, N bid 1S, E pass, S pass, W double, N pass, E pass, S bid 2S, W bid 2NT
  - N double, E pass, S pass, W bid 3D, N pass, E pass, S double, W pass, N pass, E bid 3H, S pass
  - W bid 3S, N pass, E pass, S double, W pass, N pass, E bid 3NT, S pass, W pass, N bid 4C
  - E double, S redouble, W pass, N pass, E bid 4D, S pass, W pass
  - try: N double
