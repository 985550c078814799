format: 1
game: bridge
failure:
  law: hundred-makes-game
  seed: 3
  step: 394
  plant: exact-hundred
  expected: "part-scores after a game: 0"
  found: 100
start: {part_scores: {NS: 60, EW: 0}}
seed: 3
finish: false
steps:
  - deal:
      N: QS 8S 7S 2S AH JH 9H 8H 7H 4H KD KC 2C
      E: JS TS 9S 6S QH QD TD 8D 3D 2D QC 9C 6C
      S: AS KS 3S 6H 5H AD 9D 6D 5D JC TC 7C 4C
      W: 5S 4S KH TH 3H 2H JD 7D 4D AC 8C 5C 3C
  - N pass, E pass, S bid 1NT, W pass, N pass, E pass
  - W play AC, N play 2C, E play 6C, S play 4C
  - W play 3C, N play KC, E play 9C, S play 7C
  - N play AH, E play QH, S play 5H, W play 2H
  - N play KD, E play 2D, S play 5D, W play 4D
  - N play QS, E play 6S, S play 3S, W play 4S
  - N play JH, E play 3D, S play 6H, W play 3H
  - N play 9H, E play QC, S play TC, W play TH
  - W play 5C, N play 4H, E play 8D, S play JC
  - S play 6D, W play 7D, N play 7H, E play TD
  - E play QD, S play 9D, W play JD, N play 8H
  - E play 9S, S play KS, W play 5S, N play 2S
  - S play AD, W play 8C, N play 7S, E play TS
  - S play AS, W play KH, N play 8S
  - try: E play JS
