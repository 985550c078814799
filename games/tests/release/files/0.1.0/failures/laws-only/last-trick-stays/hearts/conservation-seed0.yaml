format: 1
game: hearts
failure:
  law: conservation
  seed: 0
  step: 65
  engine: laws-only
  expected: the zones to hold exactly the pack of 52
  found: "QD is in both South's trick and the stock; TS is in both North's trick and the stock; QS is in both East's trick and the stock; KS is in both West's trick and the stock"
seed: 0
finish: false
steps:
  - deal:
      E: QS JS 6S 4S AH 8H 7H 2H AD TD 4D AC 3C
      N: TS 9S 2S KH QH JH TH 4H 3H KD 6D 5D 5C
      S: AS 3S 5H QD JD 9D 7D 3D 2D JC TC 9C 7C
      W: KS 8S 7S 5S 9H 6H 8D KC QC 8C 6C 4C 2C
  - E pass 3C, E pass AC, E pass 4D, S pass 7C, S pass 9C, S pass TC, W pass 2C, W pass 4C
  - W pass 6C, N pass 5C, N pass 5D, N pass 6D
  - N play 2C, E play 5C, S play 3C, W play 7C, W play 8C, N play 4C, E play 5D, S play JC
  - S play AC, W play 9C, N play 6C, E play 6D, S play 2D, W play 8D, N play KD, E play TD
  - N play 2S, E play 4S, S play 3S, W play 5S, W play TC, N play 3H, E play AD, S play 3D
  - W play QC, N play 4H, E play 2H, S play 4D, W play KC, N play TH, E play 7H, S play 7D
  - W play 6H, N play JH, E play 8H, S play 5H, N play QH, E play AH, S play 9D, W play 9H
  - E play 6S, S play AS, W play 7S, N play 9S, S play JD, W play 8S, N play KH, E play JS
  - S play QD, W play KS, N play TS
  - try: E play QS
