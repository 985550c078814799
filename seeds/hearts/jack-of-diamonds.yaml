game: hearts
about: With `jack_of_diamonds` the jack is worth -10
rules: {jack_of_diamonds: true}
start: {deal: 4, dealer: N}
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
  # East took the queen and one heart, and each other seat four hearts. South took the jack.
  - expect: {phase: dealing, scores: {N: 4, E: 14, S: -6, W: 4}, winners: []}
  - deal: {N: AS, S: KS}
  - refuse: N pass AS
  - S pass KS
---
game: hearts
about: The moon does not need the jack, which still counts for whoever took it
rules: {jack_of_diamonds: true}
start: {deal: 4, dealer: N}
rotate: true
steps:
  - deal:
      N: TS 9S 3S AH QH 8H 4H QD 6D 5D JC 8C 2C
      E: KS 7S 4S KH 9H 5H TD 9D 3D AC QC 6C 5C
      S: JS 8S 2S TH 6H 2H AD KD 7D 4D TC 9C 3C
      W: AS QS 6S 5S JH 7H 3H JD 8D 2D KC 7C 4C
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
  - E play 5H, S play 2H, W play 3H, N play 4H
  - E play 9H, S play 6H, W play 7H, N play 8H
  - E play KH, S play TH, W play JH, N play QH
  - expect: {phase: scoring, tricks: {N: 2, E: 7, S: 2, W: 2}}
  # East took every heart and the queen. South took the jack.
  - expect: {phase: dealing, scores: {N: 26, E: 0, S: 16, W: 26}, winners: []}
  - deal: {N: AS, S: KS}
  - refuse: N pass AS
  - S pass KS
---
game: hearts
about: A shooter who takes the jack has both
rules: {jack_of_diamonds: true, moon: subtract}
start: {deal: 4, dealer: N}
rotate: true
steps:
  - deal:
      N: AC KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C
      E: AD KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D
      S: AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H
      W: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
  - N play 2C, E play 2D, S play 2H, W play 2S
  - N play 3C, E play 3D, S play 3H, W play 3S
  - N play 4C, E play 4D, S play 4H, W play 4S
  - N play 5C, E play 5D, S play 5H, W play 5S
  - N play 6C, E play 6D, S play 6H, W play 6S
  - N play 7C, E play 7D, S play 7H, W play 7S
  - N play 8C, E play 8D, S play 8H, W play 8S
  - N play 9C, E play 9D, S play 9H, W play 9S
  - N play TC, E play TD, S play TH, W play TS
  - N play JC, E play JD, S play JH, W play JS
  - N play QC, E play QD, S play QH, W play QS
  - N play KC, E play KD, S play KH, W play KS
  - N play AC, E play AD, S play AH, W play AS
  - expect: {phase: scoring, tricks: {N: 13, E: 0, S: 0, W: 0}}
  # North took every card.
  - expect: {phase: dealing, scores: {N: -36, E: 0, S: 0, W: 0}, winners: []}
  - deal: {N: AS, S: KS}
  - refuse: N pass AS
  - S pass KS
