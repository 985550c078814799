format: 1
game: euchre
failure:
  law: save
  cause: {kind: "the state that was saved at step _ to play on same, found that once restored turn", detail: that once restored turn went from _ to}
  seed: 0
  step: 9
  engine: compared
  expected: the state that was saved at step 8 to play on the same
  found: "that once restored `turn` went from \"N\" to \"W\""
seed: 0
finish: false
steps:
  - deal: {N: KS TH AD 9D 9C, E: JS TS QH KD AC, S: QS AH KH 9H TD, W: 9S JH QD KC QC, upcard: AS}
  - E order alone
  - N discard 9C
  - E play JS, S play QS, N play KS
  - E play AC
  - try: S play TD
