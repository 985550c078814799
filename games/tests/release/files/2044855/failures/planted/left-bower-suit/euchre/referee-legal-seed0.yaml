format: 1
game: euchre
failure:
  law: referee-legal
  cause: {kind: "a list without play _ and with _, in playing", detail: diamonds hearts, with: [after playing]}
  seed: 0
  step: 43
  plant: left-bower-suit
  expected: West to be offered play QH
  found: a list without play QH, and with play AD
start: {deal: 2}
seed: 0
finish: false
steps:
  - deal: {N: AS QS JH AC TC, E: AH 9H KD QD 9C, S: JS TH JD TD JC, W: 9S QH AD KC QC, upcard: TS}
  - S pass, W pass, N pass, E pass, S pass, W pass, N pass, E call H
  - try: S play JD
