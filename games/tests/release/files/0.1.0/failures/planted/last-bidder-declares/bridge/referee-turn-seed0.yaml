format: 1
game: bridge
failure:
  law: referee-turn
  seed: 0
  step: 84
  plant: last-bidder-declares
  expected: S to act
  found: N to act
start: {deal: 2}
seed: 0
finish: false
steps:
  - deal:
      N: 8S 7S QH 9H 7H 2H AD JD 2D TC 6C 5C 3C
      E: AS KS 9S 6S 4S 3S 4H 3H 8D AC QC 9C 2C
      S: JS 2S AH 8H KD 9D 7D 5D 3D KC JC 7C 4C
      W: QS TS 5S KH JH TH 6H 5H QD TD 6D 4D 8C
  - E bid 1S, S pass, W bid 2S, N pass, E pass
  - try: S pass
