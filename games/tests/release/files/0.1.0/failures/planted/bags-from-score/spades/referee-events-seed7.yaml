format: 1
game: spades
failure:
  law: referee-events
  seed: 7
  step: 142
  plant: bags-from-score
  expected: NS scores -193, total -321
  found: NS scores -248, total -376
rules: {bag_penalty: 55}
start: {scores: {NS: -128, EW: 81}}
seed: 7
finish: false
steps:
  - deal:
      N: AS JS 8S 6S 5S 3S KH TH KD 7D 5D 4D 3C
      E: TS 7S 4S AH 9H 7H 2H JD KC QC JC 8C 2C
      S: QS 9S QH JH 6H 5H AD 2D AC 9C 7C 5C 4C
      W: KS 2S 8H 4H 3H QD TD 9D 8D 6D 3D TC 6C
  - E bid 0, S bid 0, W bid 0, N bid 0
  - E play 2C, S play 4C, W play 6C, N play 3C
  - W play TC, N play 4D, E play 8C, S play 5C
  - W play 3D, N play 5D, E play JD, S play 2D
  - E play JC, S play 7C, W play 6D, N play 7D
  - E play QC, S play 9C, W play 8D, N play KD
  - E play KC, S play AC, W play 9D, N play TH
  - S play AD, W play TD, N play KH, E play 2H
  - S play 5H, W play 3H, N play 3S, E play 7H
  - N play 5S, E play 4S, S play 9S, W play 2S
  - S play 6H, W play 4H, N play 6S, E play 9H
  - N play 8S, E play 7S, S play QS, W play KS
  - W play QD, N play JS, E play AH, S play JH
  - N play AS, E play TS, S play QH
  - try: W play 8H
