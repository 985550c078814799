game: bridge
about: Each board stands alone, so two part-scores earn 50 each and make no game
rules: {scoring: duplicate}
steps:
  - deal:
      N: AS TS 9S 2S TH 9H 2H KD 7D 4D JC 8C 4C
      E: JS 8S 3S AH JH 8H 3H TD 9D 2D KC 6C 5C
      S: KS 6S 5S KH 6H 5H JD 8D 3D AC QC 7C 2C
      W: QS 7S 4S QH 7H 4H AD QD 6D 5D TC 9C 3C
  - N bid 2S, E pass, S pass, W pass
  - E play 5C, S play 2C, W play 3C, N play 4C
  - E play 6C, S play 7C, W play 9C, N play 8C
  - W play TC, N play JC, E play KC, S play QC
  - E play 2D, S play 3D, W play 5D, N play 4D
  - W play 6D, N play 7D, E play 9D, S play 8D
  - E play TD, S play JD, W play QD, N play KD
  - N play 2H, E play 3H, S play 5H, W play 4H
  - S play 6H, W play 7H, N play 9H, E play 8H
  - N play TH, E play JH, S play KH, W play QH
  - S play AC, W play AD, N play AS, E play AH
  - N play 2S, E play 3S, S play 5S, W play 4S
  - S play 6S, W play 7S, N play 9S, E play 8S
  - N play TS, E play JS, S play KS, W play QS
  - expect: {phase: scoring, tricks: {N: 4, E: 3, S: 4, W: 2}}
  # 60 + 50.
  - expect: {phase: dealing, scores: {NS: 110, EW: 0}, winners: []}
  - deal:
      N: KS 6S 5S KH 6H 5H JD 8D 3D AC QC 7C 2C
      E: QS 7S 4S QH 7H 4H AD QD 6D 5D TC 9C 3C
      S: AS TS 9S 2S TH 9H 2H KD 7D 4D JC 8C 4C
      W: JS 8S 3S AH JH 8H 3H TD 9D 2D KC 6C 5C
  - E pass, S bid 2S, W pass, N pass, E pass
  - W play 5C, N play 2C, E play 3C, S play 4C
  - W play 6C, N play 7C, E play 9C, S play 8C
  - E play TC, S play JC, W play KC, N play QC
  - W play 2D, N play 3D, E play 5D, S play 4D
  - E play 6D, S play 7D, W play 9D, N play 8D
  - W play TD, N play JD, E play QD, S play KD
  - S play 2H, W play 3H, N play 5H, E play 4H
  - N play 6H, E play 7H, S play 9H, W play 8H
  - S play TH, W play JH, N play KH, E play QH
  - N play AC, E play AD, S play AS, W play AH
  - S play 2S, W play 3S, N play 5S, E play 4S
  - N play 6S, E play 7S, S play 9S, W play 8S
  - S play TS, W play JS, N play KS, E play QS
  - expect: {phase: scoring, tricks: {N: 4, E: 2, S: 4, W: 3}}
  # 60 + 50 again.
  - expect: {phase: dealing, scores: {NS: 220, EW: 0}, winners: []}
  - refuse: E pass
  - S pass
---
game: bridge
about: A game earns 300 on board 1, where nobody is vulnerable
rules: {scoring: duplicate}
steps:
  - deal:
      N: KS 6S 5S KH 6H 5H TD 9D 4D AC JC 8C 4C
      E: QS 7S 2S QH 7H 4H AD JD 7D 2D KC 6C 5C
      S: TS 9S 3S AH TH 9H 2H KD 8D 3D QC 7C 2C
      W: AS JS 8S 4S JH 8H 3H QD 6D 5D TC 9C 3C
  - N bid 3NT, E pass, S pass, W pass
  - E play 5C, S play 2C, W play 3C, N play 4C
  - E play 6C, S play 7C, W play 9C, N play 8C
  - W play TC, N play JC, E play KC, S play QC
  - E play 2D, S play 3D, W play 5D, N play 4D
  - W play 6D, N play 9D, E play 7D, S play 8D
  - N play TD, E play JD, S play KD, W play QD
  - S play 2H, W play 3H, N play 5H, E play 4H
  - N play 6H, E play 7H, S play 9H, W play 8H
  - S play TH, W play JH, N play KH, E play QH
  - N play AC, E play AD, S play AH, W play AS
  - N play 5S, E play 2S, S play 3S, W play 4S
  - N play 6S, E play 7S, S play 9S, W play 8S
  - S play TS, W play JS, N play KS, E play QS
  - expect: {phase: scoring, tricks: {N: 6, E: 2, S: 3, W: 2}}
  # 100 + 300.
  - expect: {phase: dealing, scores: {NS: 400, EW: 0}, winners: []}
  - refuse: N pass
  - E pass
---
game: bridge
about: A game earns 500 on board 5, where NS are vulnerable
rules: {scoring: duplicate}
start: {deal: 5}
steps:
  - deal:
      N: KS 6S 5S KH 6H 5H TD 9D 4D AC JC 8C 4C
      E: QS 7S 2S QH 7H 4H AD JD 7D 2D KC 6C 5C
      S: TS 9S 3S AH TH 9H 2H KD 8D 3D QC 7C 2C
      W: AS JS 8S 4S JH 8H 3H QD 6D 5D TC 9C 3C
  - N bid 3NT, E pass, S pass, W pass
  - E play 5C, S play 2C, W play 3C, N play 4C
  - E play 6C, S play 7C, W play 9C, N play 8C
  - W play TC, N play JC, E play KC, S play QC
  - E play 2D, S play 3D, W play 5D, N play 4D
  - W play 6D, N play 9D, E play 7D, S play 8D
  - N play TD, E play JD, S play KD, W play QD
  - S play 2H, W play 3H, N play 5H, E play 4H
  - N play 6H, E play 7H, S play 9H, W play 8H
  - S play TH, W play JH, N play KH, E play QH
  - N play AC, E play AD, S play AH, W play AS
  - N play 5S, E play 2S, S play 3S, W play 4S
  - N play 6S, E play 7S, S play 9S, W play 8S
  - S play TS, W play JS, N play KS, E play QS
  - expect: {phase: scoring, tricks: {N: 6, E: 2, S: 3, W: 2}}
  # 100 + 500.
  - expect: {phase: dealing, scores: {NS: 600, EW: 0}, winners: []}
  - refuse: N pass
  - E pass
