format: 1
game: hearts
failure:
  law: conservation
  cause: {kind: "the zones to hold exactly pack of _, found _ is in both, in playing", detail: "_ is in both _ taken and the", with: [after collecting]}
  seed: 0
  step: 38
  plant: duplicate-then-heal
  expected: the zones to hold exactly the pack of 52
  found: AD is in both West's taken and the stock
seed: 0
finish: false
steps:
  - deal:
      N: QS JS 6S 4S AH 8H 7H 2H AD TD 4D AC 3C
      E: TS 9S 2S KH QH JH TH 4H 3H KD 6D 5D 5C
      S: AS 3S 5H QD JD 9D 7D 3D 2D JC TC 9C 7C
      W: KS 8S 7S 5S 9H 6H 8D KC QC 8C 6C 4C 2C
  - E pass 5C, E pass 5D, E pass 6D, S pass 7C, S pass 9C, S pass TC, W pass 2C, W pass 4C
  - W pass 6C, N pass 3C, N pass AC, N pass 4D
  - N play 2C, E play 3C, S play 5C, W play 7C
  - W play 8C, N play 4C, E play AC, S play JC
  - E play 4D, S play 2D, W play 8D, N play TD
  - N play 6C, E play KD, S play 3D, W play 9C
  - W play TC, N play AD, E play 3H
  - try: S play 5D
