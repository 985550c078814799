format: 1
game: hearts
rules: {target: 26, passing: false, break_hearts: false}
start: {deal: 4, dealer: S, scores: {N: 13, E: 13, S: 13, W: 13}}
seed: 2
finish: false
steps:
  - deal:
      N: AS 9S 3S KH 9H 8H KD QD JD 3D 6C 5C 2C
      E: 5S 4S QH JH TH 7H 6H 3H 7D 6D AC TC 8C
      S: KS QS TS 5H 2H TD 8D 5D QC JC 9C 4C 3C
      W: JS 8S 7S 6S 2S AH 4H AD 9D 4D 2D KC 7C
  - N play 2C, E play AC, S play 3C, W play 7C
  - E play TC, S play QC, W play KC, N play 5C
  - W play AD, N play 3D, E play 6D, S play 5D
  - W play JS, N play AS, E play 4S, S play TS
  - N play KD, E play 7D, S play 8D, W play 2D
  - N play QD, E play 5S, S play TD, W play 4D
  - N play JD, E play 8C, S play 4C, W play 9D
  - N play 9S, E play 3H, S play KS, W play 2S
  - S play JC, W play 6S, N play 6C, E play 6H
  - S play 9C, W play 7S, N play 3S, E play 7H
  - S play QS, W play 8S, N play 8H, E play TH
  - S play 5H, W play AH, N play 9H, E play JH
  - W play 4H, N play KH, E play QH, S play 2H
  - expect: {phase: over, scores: {N: 17, E: 13, S: 31, W: 17}}
