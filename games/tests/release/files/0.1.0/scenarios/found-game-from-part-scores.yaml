format: 1
game: bridge
about: Reaches game-from-part-scores
start: {part_scores: {NS: 90, EW: 0}}
seed: 1
finish: false
steps:
  - deal:
      N: AS KS 4S 3S AH KH JH 5H KD 8D 7D KC TC
      E: 9S 7S 6S 2S QH 4H 3H AD JD TD 9D 6D 4D
      S: QS JS 8S TH 6H 2H 5D 2D AC QC 9C 8C 6C
      W: TS 5S 9H 8H 7H QD 3D JC 7C 5C 4C 3C 2C
  - N bid 1S, E pass, S pass, W pass
  - E play 9S, S play 8S, W play 5S, N play 3S
  - E play 4D, S play 2D, W play 3D, N play 7D
  - N play KS, E play 2S, S play JS, W play TS
  - N play TC, E play 6D, S play 6C, W play 2C
  - N play KC, E play 3H, S play 8C, W play 3C
  - N play KH, E play 4H, S play 2H, W play 7H
  - N play 8D, E play 9D, S play 5D, W play QD
  - W play 4C, N play KD, E play TD, S play 9C
  - S play QC, W play 5C, N play 5H, E play JD
  - S play AC, W play 7C, N play JH, E play AD
  - S play 6H, W play 8H, N play AH, E play QH
  - N play 4S, E play 6S, S play QS, W play JC
  - S play TH, W play 9H, N play AS, E play 7S
  - expect: {phase: scoring, scores: {NS: 0, EW: 0}}
