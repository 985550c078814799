format: 1
game: hearts
failure:
  law: stuck
  seed: 22
  step: 241
  plant: all-points-stuck
  expected: a legal action for West
  found: none, in phase playing
start: {deal: 4}
seed: 22
finish: false
steps:
  - deal:
      N: TS 6S 7D 6D 5D 2D KC QC 9C 8C 5C 4C 2C
      E: AS 9S 8S 5S 4S KD TD 9D 4D 3D AC 6C 3C
      S: KS JS 7S 3S 2S 4H AD QD JD 8D JC TC 7C
      W: QS AH KH QH JH TH 9H 8H 7H 6H 5H 3H 2H
  - N play 2C, E play 3C
  - try: S play 7C
