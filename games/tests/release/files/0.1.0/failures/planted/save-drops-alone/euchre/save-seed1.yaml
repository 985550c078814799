format: 1
game: euchre
failure:
  law: save
  seed: 1
  step: 2
  plant: save-drops-alone
  expected: a state to be the same when saved and read back
  found: "that afterwards `table.active` is NESW, not NES"
seed: 1
finish: false
steps:
  - deal: {N: JS TS TH TD KC, E: KS 9S AH 9H JD, S: AS QS QC TC 9C, W: KH KD 9D AC JC, upcard: JH}
  - try: E order alone
