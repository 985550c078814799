format: 1
game: spades
failure:
  law: referee-events
  cause: {kind: "_ scores _ total _, found _ scores _ total", detail: "_ scores _ total _", with: [all-thirteen-tricks, double-bag-penalty]}
  seed: 80
  step: 639
  plant: one-bag-penalty
  expected: NS scores -387, total -387
  found: NS scores -387, total -287
start: {bags: {NS: 9, EW: 7}}
seed: 80
finish: false
steps:
  - deal:
      N: AS AH KH TH 6H KD QD 7D 5D 4D 3D 6C 5C
      E: QH 9H 3H 2H AD 9D 8D 6D 2D 9C 8C 3C 2C
      S: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AC
      W: JH 8H 7H 5H 4H JD TD KC QC JC TC 7C 4C
  - E bid 0, S bid 0, W bid 0, N bid 0
  - E play 2C, S play AC, W play 4C, N play 5C
  - S play 2S, W play 7C, N play AS, E play 3C
  - N play 6C, E play 8C, S play 3S, W play TC
  - S play 4S, W play JC, N play 3D, E play 9C
  - S play 5S, W play QC, N play 4D, E play 2D
  - S play 6S, W play KC, N play 5D, E play 6D
  - S play 7S, W play TD, N play 7D, E play 8D
  - S play 8S, W play JD, N play QD, E play 9D
  - S play 9S, W play 4H, N play KD, E play AD
  - S play TS, W play 5H, N play 6H, E play 2H
  - S play JS, W play 7H, N play TH, E play 3H
  - S play QS, W play 8H, N play KH, E play 9H
  - S play KS, W play JH, N play AH
  - try: E play QH
