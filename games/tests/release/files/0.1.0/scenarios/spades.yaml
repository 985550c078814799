format: 1
game: spades
rules: {target: 100}
seed: 1
finish: false
steps:
  - deal:
      N: 9S 8S 6S 2S 9H 7H 6H JD 7D 4D QC 8C 3C
      E: JS TS 7S AH KH TH 5H 4H QD 3D AC 9C 6C
      S: AS QS 3S QH 8H 3H 9D 8D 6D 5D JC 5C 4C
      W: KS 5S 4S JH 2H AD KD TD 2D KC TC 7C 2C
  - E bid 3, S bid 2, W bid 4, N bid 1
  - E play AH, S play 3H, W play 2H, N play 6H
  - E play AC, S play 4C, W play 2C, N play 3C
  - E play KH, S play 8H, W play JH, N play 7H
  - E play QD, S play 5D, W play 2D, N play 4D
  - E play TH, S play QH, W play 4S, N play 9H
  - W play AD, N play 7D, E play 3D, S play 6D
  - W play KS, N play 2S, E play 7S, S play AS
  - S play QS, W play 5S, N play 6S, E play TS
  - S play 3S, W play 7C, N play 8S, E play JS
  - E play 9C, S play JC, W play KC, N play 8C
  - W play KD, N play JD, E play 4H, S play 8D
  - W play TD, N play 9S, E play 5H, S play 9D
  - N play QC, E play 6C, S play 5C, W play TC
  - deal:
      N: AS JS 3S 9H 7H 2H AD JD 9D KC 9C 6C 5C
      E: TS 8S 5S 4S KH TH 5H 4D 3D QC JC TC 2C
      S: QS 2S AH QH JH 8H 6H 4H 3H TD 7D 8C 3C
      W: KS 9S 7S 6S KD QD 8D 6D 5D 2D AC 7C 4C
  - S bid 2, W bid 4, N bid 3, E bid 2
  - S play AH, W play 6S, N play 2H, E play 5H
  - W play AC, N play 5C, E play 2C, S play 3C
  - W play KS, N play AS, E play 4S, S play 2S
  - N play AD, E play 3D, S play 7D, W play 2D
  - N play JS, E play 5S, S play QS, W play 7S
  - S play QH, W play 9S, N play 7H, E play TH
  - W play KD, N play 9D, E play 4D, S play TD
  - W play QD, N play JD, E play TC, S play 3H
  - W play 8D, N play 3S, E play 8S, S play 4H
  - E play TS, S play 6H, W play 4C, N play 6C
  - E play KH, S play 8H, W play 5D, N play 9H
  - E play QC, S play 8C, W play 7C, N play KC
  - N play 9C, E play JC, S play JH, W play 6D
  - expect: {phase: over, scores: {NS: -19, EW: 135}}
