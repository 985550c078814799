format: 1
game: hearts
about: Reaches moon
seed: 4
finish: false
steps:
  - deal:
      N: TS 9S 6S 2H 8D 6D 5D 4D 8C 6C 5C 4C 3C
      E: AS KS QS JS AH KH QH AD KD QD AC KC QC
      S: 4S 3S 2S 9H 5H 3H 9D 3D 2D JC TC 9C 7C
      W: 8S 7S 5S JH TH 8H 7H 6H 4H JD TD 7D 2C
  - E pass QC, E pass KC, E pass AC, S pass 7C, S pass 9C, S pass TC, W pass 2C, W pass 7D
  - W pass TD, N pass 3C, N pass 4C, N pass 5C
  - N play 2C, E play 3C, S play JC, W play 7C
  - S play QC, W play 9C, N play 6C, E play 4C
  - S play KC, W play TC, N play 8C, E play 5C
  - S play AC, W play JD, N play 4D, E play QD
  - S play 2D, W play 4H, N play 5D, E play KD
  - E play AD, S play 3D, W play 6H, N play 6D
  - E play QH, S play 3H, W play 7H, N play 2H
  - E play KH, S play 5H, W play 8H, N play 7D
  - E play AH, S play 9H, W play TH, N play 8D
  - E play JS, S play 2S, W play 5S, N play 6S
  - E play QS, S play 3S, W play 7S, N play 9S
  - E play KS, S play 4S, W play 8S, N play TS
  - E play AS, S play 9D, W play JH, N play TD
  - expect: {phase: scoring, scores: {N: 0, E: 0, S: 0, W: 0}}
