game: spades
about: Exactly 500 ends the match
start: {dealer: N, scores: {NS: 430, EW: 439}}
rotate: true
steps:
  - deal:
      N: KS 7S 4S KH 7H 4H TD 9D 3D AC QC 6C 5C
      E: AS JS 8S 2S JH 8H 2H KD 7D 4D TC 9C 2C
      S: QS 6S 5S QH 6H 5H AD JD 8D 2D KC 7C 3C
      W: TS 9S 3S AH TH 9H 3H QD 6D 5D JC 8C 4C
  - E bid 3, S bid 3, W bid 3, N bid 4
  - E play 2C, S play 3C, W play 4C, N play 5C
  - N play 6C, E play 9C, S play 7C, W play 8C
  - E play TC, S play KC, W play JC, N play QC
  - S play 2D, W play 5D, N play 3D, E play 4D
  - W play 6D, N play 9D, E play 7D, S play 8D
  - N play TD, E play KD, S play JD, W play QD
  - E play 2H, S play 5H, W play 3H, N play 4H
  - S play 6H, W play 9H, N play 7H, E play 8H
  - W play TH, N play KH, E play JH, S play QH
  - N play AC, E play AS, S play AD, W play AH
  - E play 2S, S play 5S, W play 3S, N play 4S
  - S play 6S, W play 9S, N play 7S, E play 8S
  - W play TS, N play KS, E play JS, S play QS
  - expect: {phase: scoring, tricks: {N: 4, E: 3, S: 3, W: 3}}
  # NS win 70 and EW 60.
  - expect: {phase: over, scores: {NS: 500, EW: 499}, winners: [NS], legal: []}
  - refuse: S bid 3
---
game: spades
about: If both sides pass the target, the higher score wins
start: {dealer: N, scores: {NS: 450, EW: 470}}
rotate: true
steps:
  - deal:
      N: KS 7S 4S KH 7H 4H TD 9D 3D AC QC 6C 5C
      E: AS JS 8S 2S JH 8H 2H KD 7D 4D TC 9C 2C
      S: QS 6S 5S QH 6H 5H AD JD 8D 2D KC 7C 3C
      W: TS 9S 3S AH TH 9H 3H QD 6D 5D JC 8C 4C
  - E bid 3, S bid 3, W bid 3, N bid 4
  - E play 2C, S play 3C, W play 4C, N play 5C
  - N play 6C, E play 9C, S play 7C, W play 8C
  - E play TC, S play KC, W play JC, N play QC
  - S play 2D, W play 5D, N play 3D, E play 4D
  - W play 6D, N play 9D, E play 7D, S play 8D
  - N play TD, E play KD, S play JD, W play QD
  - E play 2H, S play 5H, W play 3H, N play 4H
  - S play 6H, W play 9H, N play 7H, E play 8H
  - W play TH, N play KH, E play JH, S play QH
  - N play AC, E play AS, S play AD, W play AH
  - E play 2S, S play 5S, W play 3S, N play 4S
  - S play 6S, W play 9S, N play 7S, E play 8S
  - W play TS, N play KS, E play JS, S play QS
  - expect: {phase: scoring, tricks: {N: 4, E: 3, S: 3, W: 3}}
  # NS win 70 and EW 60.
  - expect: {phase: over, scores: {NS: 520, EW: 530}, winners: [EW], legal: []}
  - refuse: S bid 3
---
game: spades
about: "`target` moves the finishing line"
rules: {target: 70}
start: {dealer: N}
rotate: true
steps:
  - deal:
      N: KS 7S 4S KH 7H 4H TD 9D 3D AC QC 6C 5C
      E: AS JS 8S 2S JH 8H 2H KD 7D 4D TC 9C 2C
      S: QS 6S 5S QH 6H 5H AD JD 8D 2D KC 7C 3C
      W: TS 9S 3S AH TH 9H 3H QD 6D 5D JC 8C 4C
  - E bid 3, S bid 3, W bid 3, N bid 4
  - E play 2C, S play 3C, W play 4C, N play 5C
  - N play 6C, E play 9C, S play 7C, W play 8C
  - E play TC, S play KC, W play JC, N play QC
  - S play 2D, W play 5D, N play 3D, E play 4D
  - W play 6D, N play 9D, E play 7D, S play 8D
  - N play TD, E play KD, S play JD, W play QD
  - E play 2H, S play 5H, W play 3H, N play 4H
  - S play 6H, W play 9H, N play 7H, E play 8H
  - W play TH, N play KH, E play JH, S play QH
  - N play AC, E play AS, S play AD, W play AH
  - E play 2S, S play 5S, W play 3S, N play 4S
  - S play 6S, W play 9S, N play 7S, E play 8S
  - W play TS, N play KS, E play JS, S play QS
  - expect: {phase: scoring, tricks: {N: 4, E: 3, S: 3, W: 3}}
  # NS win 70 and EW 60.
  - expect: {phase: over, scores: {NS: 70, EW: 60}, winners: [NS], legal: []}
  - refuse: S bid 3
