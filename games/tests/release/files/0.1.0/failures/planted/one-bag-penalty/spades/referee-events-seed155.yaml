format: 1
game: spades
failure:
  law: referee-events
  seed: 155
  step: 284
  plant: one-bag-penalty
  expected: NS scores -389, total -389
  found: NS scores -389, total -289
start: {bags: {NS: 9, EW: 8}}
seed: 155
finish: false
steps:
  - deal:
      N: AS JS TS 9S QH TH 8H 5H KD TD 4D JC 7C
      E: 7S 6S 2S JH 9H 7H 6H 5D QC TC 9C 6C 3C
      S: KS QS 3S AH KH 3H QD 9D 7D AC 8C 4C 2C
      W: 8S 5S 4S 4H 2H AD JD 8D 6D 3D 2D KC 5C
  - E bid 0, S bid 0, W bid 0, N bid 0
  - E play 3C, S play 2C, W play 5C, N play 7C
  - N play JC, E play 6C, S play 4C, W play KC
  - W play 2D, N play 4D, E play 5D, S play 7D
  - S play 8C, W play 3D, N play TD, E play 9C
  - E play TC, S play AC, W play 6D, N play KD
  - S play 9D, W play 8D, N play 5H, E play QC
  - S play QD, W play JD, N play 8H, E play 6H
  - S play 3H, W play 2H, N play TH, E play 7H
  - N play QH, E play 9H, S play KH, W play 4H
  - S play AH, W play AD, N play 9S, E play JH
  - N play TS, E play 2S, S play 3S, W play 4S
  - N play JS, E play 6S, S play QS, W play 5S
  - S play KS, W play 8S, N play AS
  - try: E play 7S
