format: 1
game: euchre
failure:
  law: engine-legal
  cause: {kind: "a list with play _, in playing", with: [after playing]}
  seed: 5
  step: 10
  engine: compared
  expected: "South to be offered play QS (misdeal's answer)"
  found: "a list with play TD AD TH AH (the engine's)"
seed: 5
finish: false
steps:
  - deal: {N: TS 9S JH AC QC, E: KH 9H KD 9D JC, S: QS AH TH AD TD, W: AS QH JD TC 9C, upcard: KC}
  - E pass, S pass, W pass, N pass, E pass, S pass, W pass, N call S
  - try: E play JC
