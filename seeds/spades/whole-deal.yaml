game: spades
about: An ordinary last deal, from the bids to the win
start: {deal: 9, dealer: N, scores: {NS: 452, EW: 431}, bags: {NS: 2, EW: 1}}
snapshot: true
steps:
  - deal:
      N: AS 9S 4S KH 8H 3H QD 7D 5D 2D JC 8C 6C
      E: KS JS 6S 2S AH 9H 5H TD 8D 4D KC 9C 3C
      S: QS 8S 7S QH JH 6H 2H AD KD 9D TC 5C 4C
      W: TS 5S 3S TH 7H 4H JD 6D 3D AC QC 7C 2C
  - E bid 4, S bid 4, W bid 3, N bid 2
  - refuse: E play KS
  - E play AH, S play 2H, W play 4H, N play 3H
  - E play 3C, S play 4C, W play AC, N play 6C
  - W play 2C, N play 8C, E play KC, S play 5C
  - E play 4D, S play KD, W play 3D, N play 2D
  - S play AD, W play 6D, N play 5D, E play 8D
  - S play 6H, W play 7H, N play KH, E play 5H
  - N play QD, E play TD, S play 9D, W play JD
  - N play 7D, E play 2S, S play 7S, W play TS
  - W play QC, N play JC, E play 9C, S play TC
  - W play 7C, N play 4S, E play 6S, S play 8S
  - S play QH, W play TH, N play 8H, E play 9H
  - S play JH, W play 3S, N play 9S, E play JS
  - E play KS, S play QS, W play 5S, N play AS
  - expect: {phase: scoring, tricks: {N: 3, E: 3, S: 4, W: 3}}
  - expect: {phase: over, scores: {NS: 513, EW: 361}, winners: [NS], legal: []}
  - refuse: S bid 3
