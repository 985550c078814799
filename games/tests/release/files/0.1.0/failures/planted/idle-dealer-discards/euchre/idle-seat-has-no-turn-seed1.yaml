format: 1
game: euchre
failure:
  law: idle-seat-has-no-turn
  seed: 1
  step: 99
  plant: idle-dealer-discards
  expected: no turn for a seat that sits out
  found: North's turn
seed: 1
finish: false
steps:
  - deal: {N: JS TS 9S TH QC, E: QS QH QD 9D JC, S: KS 9H JD TD 9C, W: AS AH JH KD KC, upcard: AD}
  - E pass
  - try: S order alone
