format: 1
game: bridge
failure:
  law: panic
  seed: 3
  step: 6
  plant: pass-out-panics
  expected: no panic
  found: "the engine panicked: \"a deal that is scored has a contract\" at games/src/bridge/bugs.rs:20"
seed: 3
finish: false
steps:
  - deal:
      N: 8S 6S 3S KH 5H 3H KD 9D 7D 6D AC 3C 2C
      E: QS 9S 7S 4S AH 6H 4H 2H AD QD 4D QC JC
      S: AS JS 5S 2S QH TH 7H 8D 5D 2D KC 9C 8C
      W: KS TS JH 9H 8H JD TD 3D TC 7C 6C 5C 4C
  - N pass, E pass, S pass
  - try: W pass
