format: 1
game: spades
failure:
  law: bags-match-points
  cause: {kind: "bags carried _, found _", detail: "_"}
  seed: 0
  step: 142
  engine: compared
  expected: "bags carried: 0"
  found: 7
start: {scores: {NS: -170, EW: -167}}
seed: 0
finish: false
steps:
  - deal:
      N: 8S 7S QH 9H 7H 2H AD JD 2D TC 6C 5C 3C
      E: AS KS 9S 6S 4S 3S 4H 3H 8D AC QC 9C 2C
      S: JS 2S AH 8H KD 9D 7D 5D 3D KC JC 7C 4C
      W: QS TS 5S KH JH TH 6H 5H QD TD 6D 4D 8C
  - E bid 0, S bid 0, W bid 0, N bid 0
  - E play 2C, S play 4C, W play 8C, N play 3C
  - W play 4D, N play 2D, E play 8D, S play 3D
  - E play 9C, S play 7C, W play 6D, N play 5C
  - E play QC, S play JC, W play TD, N play 6C
  - E play AC, S play KC, W play QD, N play TC
  - E play 3H, S play 8H, W play 5H, N play 2H
  - S play 5D, W play 6H, N play JD, E play 3S
  - E play AS, S play 2S, W play 5S, N play 7S
  - E play 4H, S play AH, W play JH, N play 7H
  - S play 9D, W play KH, N play AD, E play 4S
  - E play 6S, S play JS, W play TS, N play 8S
  - S play 7D, W play TH, N play 9H, E play 9S
  - E play KS, S play KD, W play QS
  - try: N play QH
