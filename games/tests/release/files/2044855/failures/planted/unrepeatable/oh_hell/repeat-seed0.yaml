format: 1
game: oh_hell
failure:
  law: repeat
  cause: {kind: "the same match when it is played again, found that the second time", detail: that the second time it lists bid _}
  seed: 0
  step: 1
  plant: unrepeatable
  expected: the same match when it is played again
  found: that the second time it lists bid 2 3 4 5 6 7 8 9 10 0 1, not bid 10 0 1 2 3 4 5 6 7 8 9
seed: 0
finish: false
steps:
  - deal:
      P1: KS QS TS QH AD KD JD 4D 3D 7C
      P2: 3S 8H 7H 4H 3H KC QC TC 6C 3C
      P3: AS 9S 6S 2S JH 5H 2H QD AC 2C
      P4: JS 8S 5S AH TH TD JC 9C 8C 4C
      upcard: 4S
