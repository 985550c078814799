game: hearts
about: An ordinary last deal, from the pass to the win
start: {deal: 9, dealer: N, scores: {N: 41, E: 40, S: 90, W: 37}}
snapshot: true
steps:
  - deal:
      N: AS 7S 3S KH 9H 4H JD 8D 2D QC 9C 6C 4C
      E: QS 9S 5S 2S AH 7H 3H KD 6D 5D TC 8C 3C
      S: KS TS 6S QH TH 6H 2H AD 9D 4D KC 7C 2C
      W: JS 8S 4S JH 8H 5H QD TD 7D 3D AC JC 5C
  - E pass AH, E pass KD, E pass TC
  - S pass KS, S pass AD, S pass QH
  - W pass AC, W pass JH, W pass QD
  - N pass AS, N pass KH, N pass QC
  - refuse: S play KC
  - S play 2C, W play JC, N play AC, E play QC
  - N play 2D, E play 5D, S play 4D, W play 3D
  - E play 2S, S play 6S, W play 4S, N play 3S
  - S play 7C, W play 5C, N play 6C, E play 3C
  - S play 9D, W play 7D, N play 8D, E play 6D
  - S play TS, W play 8S, N play 7S, E play 9S
  - S play TC, W play QH, N play 9C, E play 8C
  - S play 2H, W play 5H, N play 4H, E play 3H
  - W play 8H, N play 9H, E play 7H, S play 6H
  - N play 4C, E play QS, S play KC, W play AD
  - S play TH, W play KS, N play JH, E play KH
  - E play 5S, S play AH, W play JS, N play QD
  - W play TD, N play JD, E play AS, S play KD
  - expect: {phase: scoring, tricks: {N: 2, E: 2, S: 7, W: 2}}
  - expect: {phase: over, scores: {N: 45, E: 43, S: 104, W: 42}, winners: [W], legal: []}
  - refuse: S play 2C
