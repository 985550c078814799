format: 1
game: bridge
rules: {scoring: chicago, honours: false}
seed: 3
finish: false
steps:
  - deal:
      N: 8S 6S 3S KH 5H 3H KD 9D 7D 6D AC 3C 2C
      E: QS 9S 7S 4S AH 6H 4H 2H AD QD 4D QC JC
      S: AS JS 5S 2S QH TH 7H 8D 5D 2D KC 9C 8C
      W: KS TS JH 9H 8H JD TD 3D TC 7C 6C 5C 4C
  - N pass, E bid 1S, S pass, W pass, N pass
  - S play AS, W play TS, N play 3S, E play 4S
  - S play JS, W play KS, N play 6S, E play 7S
  - W play JH, N play KH, E play AH, S play 7H
  - E play QS, S play 2S, W play 3D, N play 8S
  - E play 9S, S play 5S, W play 4C, N play 2C
  - E play AD, S play 2D, W play TD, N play 6D
  - E play QD, S play 5D, W play JD, N play KD
  - N play AC, E play JC, S play 8C, W play 5C
  - N play 9D, E play 4D, S play 8D, W play 6C
  - N play 7D, E play 2H, S play 9C, W play 7C
  - N play 5H, E play 6H, S play QH, W play 8H
  - S play KC, W play TC, N play 3C, E play QC
  - S play TH, W play 9H, N play 3H, E play 4H
  - deal:
      N: AS QS 5S 3S KH 7H 6H 4H TD 9D 6D KC 8C
      E: TS 4S 8H 5H 3H 2H 5D 4D 2D QC 7C 6C 4C
      S: JS 8S 7S AH TH 9H QD 8D 3D AC TC 9C 5C
      W: KS 9S 6S 2S QH JH AD KD JD 7D JC 3C 2C
  - E pass, S pass, W bid 1S, N pass, E pass, S pass
  - N play AS, E play 4S, S play 7S, W play 2S
  - N play QS, E play TS, S play 8S, W play KS
  - W play 9S, N play 3S, E play 2D, S play JS
  - S play AH, W play JH, N play 4H, E play 2H
  - S play AC, W play 2C, N play 8C, E play 4C
  - S play QD, W play AD, N play 6D, E play 4D
  - W play 6S, N play 5S, E play 3H, S play 3D
  - W play KD, N play 9D, E play 5D, S play 8D
  - W play QH, N play KH, E play 5H, S play 9H
  - N play KC, E play 6C, S play 5C, W play 3C
  - N play TD, E play 7C, S play 9C, W play JD
  - W play JC, N play 6H, E play QC, S play TC
  - E play 8H, S play TH, W play 7D, N play 7H
  - deal:
      N: QS JS KD JD TD 9D 8D 6D 4D 2D AC 7C 3C
      E: KH QH JH TH 9H 7H 5H 3H 2H AD QD 7D 5D
      S: 4S 3S 2S AH 8H 6H 4H 3D TC 8C 6C 5C 2C
      W: AS KS TS 9S 8S 7S 6S 5S KC QC JC 9C 4C
  - S pass, W bid 1S, N pass, E bid 4H, S pass, W pass, N pass
  - S play AH, W play 4C, N play 2D, E play 2H
  - S play 8H, W play 5S, N play 3C, E play KH
  - E play QH, S play 4H, W play 6S, N play 4D
  - E play JH, S play 6H, W play 7S, N play 6D
  - E play TH, S play 2C, W play 8S, N play 7C
  - E play 9H, S play 2S, W play 9C, N play 8D
  - E play 7H, S play 3D, W play 9S, N play 9D
  - E play 5H, S play 3S, W play TS, N play TD
  - E play 3H, S play 4S, W play JC, N play JD
  - E play AD, S play 5C, W play QC, N play KD
  - E play QD, S play 6C, W play KC, N play JS
  - E play 7D, S play 8C, W play KS, N play QS
  - E play 5D, S play TC, W play AS, N play AC
  - deal:
      N: 8S 4S TH 9H 8H 7H JD 9D 8D AC KC 8C 3C
      E: AS TS 5S AH QH JH 5H 4H KD 7D 6D 3D 2C
      S: QS JS 9S 6S 2S 6H TD 5D 4D JC 6C 5C 4C
      W: KS 7S 3S KH 3H 2H AD QD 2D QC TC 9C 7C
  - W bid 1C, N pass, E bid 3NT, S pass, W pass, N pass
  - S play QS, W play KS, N play 4S, E play 5S
  - W play AD, N play 8D, E play 3D, S play 4D
  - W play KH, N play 7H, E play 4H, S play 6H
  - W play QD, N play 9D, E play 6D, S play 5D
  - W play QC, N play AC, E play 2C, S play 4C
  - N play KC, E play 5H, S play 5C, W play 7C
  - N play JD, E play KD, S play TD, W play 2D
  - E play AS, S play 2S, W play 3S, N play 8S
  - E play AH, S play 6C, W play 2H, N play 8H
  - E play QH, S play 6S, W play 3H, N play 9H
  - E play JH, S play 9S, W play 7S, N play TH
  - E play TS, S play JS, W play 9C, N play 3C
  - S play JC, W play TC, N play 8C, E play 7D
  - expect: {phase: over, scores: {NS: 200, EW: 1080}}
