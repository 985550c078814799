format: 1
game: euchre
failure:
  law: engine-legal
  cause: {kind: "a list without play _ and with _, in playing", detail: clubs spades, with: [after playing]}
  seed: 3
  step: 6
  engine: compared
  expected: "South to be offered play KC (misdeal's answer)"
  found: "a list without play KC, and with play KS (the engine's)"
seed: 3
finish: false
steps:
  - deal: {N: 9S KH TD 9D 9C, E: AS JS AH KD JD, S: KS QH 9H AD KC, W: TH QD AC QC JC, upcard: TC}
  - E pass, S pass, W order
  - N discard 9C
  - try: E play JS
