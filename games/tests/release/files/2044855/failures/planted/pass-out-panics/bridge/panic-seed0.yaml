format: 1
game: bridge
failure:
  law: panic
  cause: {kind: "the engine panicked a deal that is scored has contract at games src bridge bugs rs, in scoring", detail: "", with: [after scoring, pass-out]}
  seed: 0
  step: 6
  plant: pass-out-panics
  expected: no panic
  found: "the engine panicked: \"a deal that is scored has a contract\" at games/src/bridge/bugs.rs:20"
seed: 0
finish: false
steps:
  - deal:
      N: QS JS 6S 4S AH 8H 7H 2H AD TD 4D AC 3C
      E: TS 9S 2S KH QH JH TH 4H 3H KD 6D 5D 5C
      S: AS 3S 5H QD JD 9D 7D 3D 2D JC TC 9C 7C
      W: KS 8S 7S 5S 9H 6H 8D KC QC 8C 6C 4C 2C
  - N pass, E pass, S pass
  - try: W pass
