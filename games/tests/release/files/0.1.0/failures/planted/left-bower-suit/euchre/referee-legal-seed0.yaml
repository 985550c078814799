format: 1
game: euchre
failure:
  law: referee-legal
  seed: 0
  step: 11
  plant: left-bower-suit
  expected: West to be offered play QD JH
  found: a list without play JH
seed: 0
finish: false
steps:
  - deal: {N: KS TH AD 9D 9C, E: JS TS QH KD AC, S: QS AH KH 9H TD, W: 9S JH QD KC QC, upcard: AS}
  - E pass, S pass, W pass, N pass, E pass, S pass, W pass, N call D
  - E play KD
  - try: S play TD
