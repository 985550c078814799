game: hearts
about: Shooting the moon gives each other seat 26
start: {deal: 4, dealer: N}
rotate: true
steps:
  - deal:
      N: AC KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C
      E: AD KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D
      S: AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H
      W: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
  - N play 2C, E play 2D, S play 2H, W play 2S
  - N play 3C, E play 3D, S play 3H, W play 3S
  - N play 4C, E play 4D, S play 4H, W play 4S
  - N play 5C, E play 5D, S play 5H, W play 5S
  - N play 6C, E play 6D, S play 6H, W play 6S
  - N play 7C, E play 7D, S play 7H, W play 7S
  - N play 8C, E play 8D, S play 8H, W play 8S
  - N play 9C, E play 9D, S play 9H, W play 9S
  - N play TC, E play TD, S play TH, W play TS
  - N play JC, E play JD, S play JH, W play JS
  - N play QC, E play QD, S play QH, W play QS
  - N play KC, E play KD, S play KH, W play KS
  - N play AC, E play AD, S play AH, W play AS
  - expect: {phase: scoring, tricks: {N: 13, E: 0, S: 0, W: 0}}
  # North took every card.
  - expect: {phase: dealing, scores: {N: 0, E: 26, S: 26, W: 26}, winners: []}
  - deal: {N: AS, S: KS}
  - refuse: N pass AS
  - S pass KS
---
game: hearts
about: With `moon` set to `subtract` the shooter loses 26 instead
rules: {moon: subtract}
start: {deal: 4, dealer: N}
rotate: true
steps:
  - deal:
      N: AC KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C
      E: AD KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D
      S: AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H
      W: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
  - N play 2C, E play 2D, S play 2H, W play 2S
  - N play 3C, E play 3D, S play 3H, W play 3S
  - N play 4C, E play 4D, S play 4H, W play 4S
  - N play 5C, E play 5D, S play 5H, W play 5S
  - N play 6C, E play 6D, S play 6H, W play 6S
  - N play 7C, E play 7D, S play 7H, W play 7S
  - N play 8C, E play 8D, S play 8H, W play 8S
  - N play 9C, E play 9D, S play 9H, W play 9S
  - N play TC, E play TD, S play TH, W play TS
  - N play JC, E play JD, S play JH, W play JS
  - N play QC, E play QD, S play QH, W play QS
  - N play KC, E play KD, S play KH, W play KS
  - N play AC, E play AD, S play AH, W play AS
  - expect: {phase: scoring, tricks: {N: 13, E: 0, S: 0, W: 0}}
  # North took every card.
  - expect: {phase: dealing, scores: {N: -26, E: 0, S: 0, W: 0}, winners: []}
  - deal: {N: AS, S: KS}
  - refuse: N pass AS
  - S pass KS
