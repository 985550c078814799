game: bridge
about: An ordinary last deal of a rubber, from the auction to the win
start: {deal: 7, dealer: S, scores: {NS: 180, EW: 320}, games: {NS: 1, EW: 1}}
snapshot: true
steps:
  - deal:
      N: KS 8S 5S 3S AH 7H 4H KD 9D 2D QC 6C 5C
      E: 9S 4S QH TH 8H 2H JD TD 6D AC 9C 8C 3C
      S: AS QS JS TS 6S KH 5H 3H AD QD 4D 7C 2C
      W: 7S 2S JH 9H 6H 8D 7D 5D 3D KC JC TC 4C
  - S bid 1S, W pass, N bid 3S, E pass
  - S bid 4S, W pass, N pass, E pass
  - refuse: N play 2D
  - W play 3D, N play 2D, E play JD, S play QD
  - S play AS, W play 2S, N play 3S, E play 4S
  - S play AD, W play 5D, N play 9D, E play 6D
  - S play 3H, W play 6H, N play AH, E play 2H
  - N play KS, E play 9S, S play 6S, W play 7S
  - N play KD, E play TD, S play 4D, W play 7D
  - N play 5C, E play AC, S play 2C, W play 4C
  - E play 3C, S play 7C, W play KC, N play 6C
  - W play 8D, N play 5S, E play 8H, S play 5H
  - N play QC, E play 8C, S play KH, W play TC
  - N play 4H, E play QH, S play TS, W play 9H
  - S play QS, W play JH, N play 8S, E play 9C
  - S play JS, W play JC, N play 7H, E play TH
  - expect: {phase: scoring, tricks: {N: 5, E: 1, S: 6, W: 1}}
  # 120, an overtrick of 30, 100 for South's honours and 500 for the rubber.
  - expect: {phase: over, scores: {NS: 930, EW: 320}, winners: [NS], legal: []}
  - refuse: W pass
