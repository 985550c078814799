game: hearts
about: Exactly 100 ends the match, and the lowest seat wins
start: {deal: 4, dealer: N, scores: {N: 50, E: 86, S: 60, W: 70}}
rotate: true
steps:
  - deal:
      N: TS 9S 3S AH KH 7H 4H QD 6D 5D JC 8C 2C
      E: KS 7S 4S JH 8H 2H TD 9D 3D AC QC 6C 5C
      S: JS 8S 2S QH 6H 5H AD KD 7D 4D TC 9C 3C
      W: AS QS 6S 5S TH 9H 3H JD 8D 2D KC 7C 4C
  - N play 2C, E play 5C, S play 3C, W play 4C
  - E play 6C, S play 9C, W play 7C, N play 8C
  - S play TC, W play KC, N play JC, E play QC
  - W play 2D, N play 5D, E play 3D, S play 4D
  - N play 6D, E play 9D, S play 7D, W play 8D
  - E play TD, S play KD, W play JD, N play QD
  - S play 2S, W play 5S, N play 3S, E play 4S
  - W play 6S, N play 9S, E play 7S, S play 8S
  - N play TS, E play KS, S play JS, W play QS
  - E play AC, S play AD, W play AS, N play AH
  - E play 2H, S play 5H, W play 3H, N play 4H
  - S play 6H, W play 9H, N play 7H, E play 8H
  - W play TH, N play KH, E play JH, S play QH
  - expect: {phase: scoring, tricks: {N: 3, E: 4, S: 3, W: 3}}
  # East took the queen and one heart, and each other seat four hearts.
  - expect: {phase: over, scores: {N: 54, E: 100, S: 64, W: 74}, winners: [N], legal: []}
  - refuse: N play 2C
---
game: hearts
about: 99 does not end it
start: {deal: 4, dealer: N, scores: {N: 50, E: 85, S: 60, W: 70}}
rotate: true
steps:
  - deal:
      N: TS 9S 3S AH KH 7H 4H QD 6D 5D JC 8C 2C
      E: KS 7S 4S JH 8H 2H TD 9D 3D AC QC 6C 5C
      S: JS 8S 2S QH 6H 5H AD KD 7D 4D TC 9C 3C
      W: AS QS 6S 5S TH 9H 3H JD 8D 2D KC 7C 4C
  - N play 2C, E play 5C, S play 3C, W play 4C
  - E play 6C, S play 9C, W play 7C, N play 8C
  - S play TC, W play KC, N play JC, E play QC
  - W play 2D, N play 5D, E play 3D, S play 4D
  - N play 6D, E play 9D, S play 7D, W play 8D
  - E play TD, S play KD, W play JD, N play QD
  - S play 2S, W play 5S, N play 3S, E play 4S
  - W play 6S, N play 9S, E play 7S, S play 8S
  - N play TS, E play KS, S play JS, W play QS
  - E play AC, S play AD, W play AS, N play AH
  - E play 2H, S play 5H, W play 3H, N play 4H
  - S play 6H, W play 9H, N play 7H, E play 8H
  - W play TH, N play KH, E play JH, S play QH
  - expect: {phase: scoring, tricks: {N: 3, E: 4, S: 3, W: 3}}
  # East took the queen and one heart, and each other seat four hearts.
  - expect: {phase: dealing, scores: {N: 54, E: 99, S: 64, W: 74}, winners: []}
  - deal: {N: AS, S: KS}
  - refuse: N pass AS
  - S pass KS
---
game: hearts
about: "`target` moves the finishing line"
rules: {target: 50}
start: {deal: 4, dealer: N, scores: {N: 10, E: 36, S: 5, W: 20}}
rotate: true
steps:
  - deal:
      N: TS 9S 3S AH KH 7H 4H QD 6D 5D JC 8C 2C
      E: KS 7S 4S JH 8H 2H TD 9D 3D AC QC 6C 5C
      S: JS 8S 2S QH 6H 5H AD KD 7D 4D TC 9C 3C
      W: AS QS 6S 5S TH 9H 3H JD 8D 2D KC 7C 4C
  - N play 2C, E play 5C, S play 3C, W play 4C
  - E play 6C, S play 9C, W play 7C, N play 8C
  - S play TC, W play KC, N play JC, E play QC
  - W play 2D, N play 5D, E play 3D, S play 4D
  - N play 6D, E play 9D, S play 7D, W play 8D
  - E play TD, S play KD, W play JD, N play QD
  - S play 2S, W play 5S, N play 3S, E play 4S
  - W play 6S, N play 9S, E play 7S, S play 8S
  - N play TS, E play KS, S play JS, W play QS
  - E play AC, S play AD, W play AS, N play AH
  - E play 2H, S play 5H, W play 3H, N play 4H
  - S play 6H, W play 9H, N play 7H, E play 8H
  - W play TH, N play KH, E play JH, S play QH
  - expect: {phase: scoring, tricks: {N: 3, E: 4, S: 3, W: 3}}
  # East took the queen and one heart, and each other seat four hearts.
  - expect: {phase: over, scores: {N: 14, E: 50, S: 9, W: 24}, winners: [S], legal: []}
  - refuse: N play 2C
