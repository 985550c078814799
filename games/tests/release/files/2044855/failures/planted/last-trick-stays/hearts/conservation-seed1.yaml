format: 1
game: hearts
failure:
  law: conservation
  cause: {kind: "the zones to hold exactly pack of _, found _ is in both, in scoring", detail: "_ is in both _ trick and _", with: [after collecting]}
  seed: 1
  step: 78
  plant: last-trick-stays
  expected: the zones to hold exactly the pack of 52
  found: "9S is in both North's trick and South's taken; JS is in both East's trick and South's taken; KS is in both South's taken and West's trick; AS is in both South's trick and South's taken"
seed: 1
finish: false
steps:
  - deal:
      N: 9S 8S 6S 2S 9H 7H 6H JD 7D 4D QC 8C 3C
      E: JS TS 7S AH KH TH 5H 4H QD 3D AC 9C 6C
      S: AS QS 3S QH 8H 3H 9D 8D 6D 5D JC 5C 4C
      W: KS 5S 4S JH 2H AD KD TD 2D KC TC 7C 2C
  - E pass 6C, E pass 9C, E pass AC, S pass 4C, S pass 5C, S pass JC, W pass 2C, W pass 7C
  - W pass TC, N pass 3C, N pass 8C, N pass QC
  - N play 2C, E play 3C, S play 6C, W play 4C
  - S play 9C, W play 5C, N play 7C, E play 8C
  - S play AC, W play JC, N play TC, E play QC
  - S play 5D, W play 2D, N play 4D, E play 3D
  - S play 6D, W play TD, N play 7D, E play QD
  - E play 7S, S play 3S, W play 4S, N play 2S
  - E play TS, S play QS, W play 5S, N play 6S
  - S play 8D, W play KD, N play JD, E play 4H
  - W play KC, N play 6H, E play 5H, S play 9D
  - W play AD, N play 7H, E play TH, S play 3H
  - W play 2H, N play 9H, E play KH, S play 8H
  - E play AH, S play QH, W play JH, N play 8S
  - E play JS, S play AS, W play KS
  - try: N play 9S
