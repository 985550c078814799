format: 1
game: spades
failure:
  law: bags-match-points
  seed: 0
  step: 213
  plant: bags-from-score
  expected: "bags carried: 4"
  found: 2
start: {scores: {NS: 46, EW: -48}}
seed: 0
finish: false
steps:
  - deal:
      N: AS QS 9H 8H 5H AD 8D 7D 6D 3D 8C 6C 5C
      E: TS 7S 6S 4S 3S JH TH 4H QD JD 4D TC 2C
      S: KS 9S 8S 2S QH 7H 3H 2H TD KC QC 7C 3C
      W: JS 5S AH KH 6H KD 9D 5D 2D AC JC 9C 4C
  - E bid 0, S bid 0, W bid 0, N bid 0
  - E play 2C, S play 3C, W play 4C, N play 5C
  - N play 6C, E play TC, S play 7C, W play 9C
  - E play 4D, S play TD, W play 2D, N play 3D
  - S play QC, W play JC, N play 8C, E play JD
  - S play KC, W play AC, N play 6D, E play QD
  - W play 5D, N play 7D, E play 4H, S play 2H
  - N play 8D, E play TH, S play 3H, W play 9D
  - W play KD, N play AD, E play JH, S play 7H
  - N play 5H, E play 3S, S play QH, W play 6H
  - E play 4S, S play 2S, W play 5S, N play QS
  - N play 8H, E play 6S, S play 8S, W play KH
  - S play 9S, W play JS, N play AS, E play 7S
  - N play 9H, E play TS, S play KS
  - try: W play AH
