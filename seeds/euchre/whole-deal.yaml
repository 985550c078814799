game: euchre
about: An ordinary last deal, from the order to the win
start: {deal: 13, dealer: N, scores: {NS: 8, EW: 7}}
snapshot: true
steps:
  - deal: {N: AS TH QD 9D KC, E: KS QH AD TC 9C, S: 9S JH AH JD QC, W: QS TS 9H KD AC, upcard: KH}
  - E pass, S order
  - N discard KC
  - E play AD, S play AH, W play KD, N play 9D
  - S play JH, W play 9H, N play TH, E play QH
  - S play QC, W play AC, N play KH, E play 9C
  - N play QD, E play TC, S play 9S, W play TS
  - N play AS, E play KS, S play JD, W play QS
  - expect: {phase: scoring, tricks: {N: 2, E: 0, S: 3, W: 0}}
  - expect: {phase: over, scores: {NS: 10, EW: 7}, winners: [NS], legal: []}
  - refuse: S pass
