format: 1
game: spades
about: Reaches blind-nil-made
rules: {blind_nil: true}
start: {scores: {NS: -86, EW: 284}}
seed: 3
finish: false
steps:
  - deal:
      N: QS JS KD JD TD 9D 8D 6D 4D 2D AC 7C 3C
      E: KH QH JH TH 9H 7H 5H 3H 2H AD QD 7D 5D
      S: 4S 3S 2S AH 8H 6H 4H 3D TC 8C 6C 5C 2C
      W: AS KS TS 9S 8S 7S 6S 5S KC QC JC 9C 4C
  - E bid 0, S blind, W bid 0, N blind
  - E play AD, S play 3D, W play KC, N play 2D
  - E play 5D, S play TC, W play QC, N play 4D
  - E play QH, S play 4H, W play JC, N play 7C
  - E play 7D, S play 8C, W play 4C, N play 6D
  - E play QD, S play 2C, W play 9C, N play 8D
  - E play 2H, S play 6H, W play 5S, N play 3C
  - W play 6S, N play JS, E play 3H, S play 2S
  - N play AC, E play 5H, S play 5C, W play 7S
  - W play 8S, N play QS, E play 7H, S play 3S
  - N play 9D, E play 9H, S play 6C, W play 9S
  - W play TS, N play TD, E play TH, S play 4S
  - W play KS, N play JD, E play JH, S play 8H
  - W play AS, N play KD, E play KH, S play AH
  - expect: {phase: scoring, scores: {NS: -86, EW: 284}}
