format: 1
game: euchre
failure:
  law: save
  cause: {kind: "the state that was saved at step _ to play on same, found that once restored the", detail: that once restored the number of zones went}
  seed: 3
  step: 7
  engine: compared
  expected: the state that was saved at step 5 to play on the same
  found: that once restored the number of zones went from 7 to 9
seed: 3
finish: false
steps:
  - deal: {N: 9S KH TD 9D 9C, E: AS JS AH KD JD, S: KS QH 9H AD KC, W: TH QD AC QC JC, upcard: TC}
  - E order alone
  - N discard 9C
  - E play JS, S play KC
  - try: N play TC
