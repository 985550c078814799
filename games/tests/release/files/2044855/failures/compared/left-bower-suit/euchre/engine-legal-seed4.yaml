format: 1
game: euchre
failure:
  law: engine-legal
  cause: {kind: "a list without play _, in playing", with: [after playing]}
  seed: 4
  step: 9
  engine: compared
  expected: "North to be offered play TD JH (misdeal's answer)"
  found: "a list without play JH (the engine's)"
seed: 4
finish: false
steps:
  - deal: {N: QS QH JH TD 9C, E: 9S AD QD JD 9D, S: KS KH KC QC TC, W: AS TS TH KD JC, upcard: 9H}
  - E pass, S pass, W pass, N pass, E call D
  - E play 9D, S play TC
  - try: W play KD
