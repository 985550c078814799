format: 1
game: spades
failure:
  law: bags-match-points
  cause: {kind: "bags carried _, found _", detail: "_", with: [action-predicted, lost-at-floor]}
  seed: 0
  step: 114
  engine: laws-only
  expected: "bags carried: 1"
  found: 5
seed: 0
finish: false
steps:
  - deal:
      E: QS JS 6S 4S AH 8H 7H 2H AD TD 4D AC 3C
      N: TS 9S 2S KH QH JH TH 4H 3H KD 6D 5D 5C
      S: AS 3S 5H QD JD 9D 7D 3D 2D JC TC 9C 7C
      W: KS 8S 7S 5S 9H 6H 8D KC QC 8C 6C 4C 2C
  - E bid 0, S bid 0, W bid 0, N bid 0
  - E play 2H, S play 5H, W play 6H, N play 3H, W play 2C, N play 5C, E play 3C, S play 7C
  - S play 2D, W play 8D, N play 5D, E play 4D, W play 4C, N play 2S, E play AC, S play 9C
  - N play 4H, E play 7H, S play 3D, W play 9H, W play 5S, N play 9S, E play 4S, S play 3S
  - N play 6D, E play AD, S play 7D, W play 6C, E play 6S, S play AS, W play 7S, N play TS
  - S play 9D, W play 8C, N play KD, E play TD, N play JH, E play 8H, S play JC, W play 8S
  - W play KC, N play KH, E play AH, S play TC, W play KS, N play QH, E play JS, S play JD
  - W play QC, N play TH, E play QS, S play QD
  - deal:
      E: 8S 7S QH 9H 7H 2H AD JD 2D TC 6C 5C 3C
      N: AS KS 9S 6S 4S 3S 4H 3H 8D AC QC 9C 2C
      S: JS 2S AH 8H KD 9D 7D 5D 3D KC JC 7C 4C
      W: QS TS 5S KH JH TH 6H 5H QD TD 6D 4D 8C
  - S bid 0, W bid 0, N bid 0, E bid 0
  - S play 3D, W play 4D, N play 8D, E play 2D, N play 2C, E play 3C, S play 4C, W play 8C
  - W play 5H, N play 3H, E play 2H, S play 8H, S play 5D, W play 6D, N play 3S, E play AD
  - N play 4H, E play 7H, S play AH, W play 6H, S play 2S, W play 5S, N play 4S, E play 7S
  - E play 5C, S play 7C, W play JH, N play 9C, N play 6S, E play 8S, S play JS, W play QS
  - W play KH, N play 9S, E play 9H, S play 7D, N play AC, E play 6C, S play JC, W play QD
  - N play AS, E play JD, S play 9D, W play TS, N play KS, E play QH, S play KC, W play TD
  - N play QC, E play TC, S play KD
  - try: W play TH
