format: 1
game: euchre
failure:
  law: secrets
  seed: 2
  step: 238
  plant: discard-shown
  expected: East to be told only of cards that it can see
  found: "`N discards QC`, which names QC"
seed: 2
finish: false
steps:
  - deal: {N: TS JH 9H KD QC, E: KS JS QD JD TD, S: 9S AH 9D AC TC, W: AS KH QH AD JC, upcard: QS}
  - E pass, S pass, W order
  - try: N discard QC
