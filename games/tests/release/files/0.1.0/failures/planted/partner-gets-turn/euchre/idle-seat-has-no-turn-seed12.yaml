format: 1
game: euchre
failure:
  law: idle-seat-has-no-turn
  seed: 12
  step: 149
  plant: partner-gets-turn
  expected: no turn for a seat that sits out
  found: West's turn
start: {deal: 7}
seed: 12
finish: false
steps:
  - deal: {N: KS KD TD AC TC, E: QS TS KH QH QD, S: AH TH JD JC 9C, W: AS JS 9H AD 9D, upcard: KC}
  - W pass, N pass, E order alone
  - try: S discard 9C
