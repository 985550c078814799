format: 1
game: bridge
failure:
  law: hundred-makes-game
  cause: {kind: "part scores after a game _, found _", detail: "_", with: [game-of-exactly-100]}
  seed: 1
  step: 74
  engine: compared
  expected: "part-scores after a game: 0"
  found: 100
seed: 1
finish: false
steps:
  - deal:
      N: 9S 8S 6S 2S 9H 7H 6H JD 7D 4D QC 8C 3C
      E: JS TS 7S AH KH TH 5H 4H QD 3D AC 9C 6C
      S: AS QS 3S QH 8H 3H 9D 8D 6D 5D JC 5C 4C
      W: KS 5S 4S JH 2H AD KD TD 2D KC TC 7C 2C
  - N pass, E pass, S pass, W bid 3NT, N pass, E pass, S pass
  - N play 3C, E play 6C, S play 4C, W play 2C
  - E play AH, S play 3H, W play 2H, N play 6H
  - E play KH, S play 8H, W play JH, N play 7H
  - E play QD, S play 5D, W play 2D, N play 4D
  - E play 9C, S play 5C, W play 7C, N play 8C
  - E play 7S, S play QS, W play 4S, N play 2S
  - S play JC, W play TC, N play QC, E play AC
  - E play 3D, S play 6D, W play TD, N play 7D
  - W play KC, N play JD, E play 4H, S play 8D
  - W play KD, N play 9H, E play 5H, S play 9D
  - W play AD, N play 6S, E play TH, S play QH
  - W play 5S, N play 8S, E play TS, S play 3S
  - E play JS, S play AS, W play KS
  - try: N play 9S
