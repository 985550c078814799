format: 1
game: euchre
failure:
  law: save
  cause: {kind: "a state to be the same when saved and read back, found that afterwards table active", detail: that afterwards table active is _ not _, with: [after bidding]}
  seed: 0
  step: 2
  plant: save-drops-alone
  expected: a state to be the same when saved and read back
  found: "that afterwards `table.active` is NESW, not NES"
seed: 0
finish: false
steps:
  - deal: {N: KS TH AD 9D 9C, E: JS TS QH KD AC, S: QS AH KH 9H TD, W: 9S JH QD KC QC, upcard: AS}
  - try: E order alone
