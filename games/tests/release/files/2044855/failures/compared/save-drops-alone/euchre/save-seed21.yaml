format: 1
game: euchre
failure:
  law: save
  cause: {kind: "the state that was saved at step _ to play on same, found that once restored turn", detail: that once restored turn went from over to, with: [ordered-with-idle-dealer]}
  seed: 21
  step: 24
  engine: compared
  expected: the state that was saved at step 20 to play on the same
  found: "that once restored `turn` went from \"over\" to \"W\""
rules: {target: 1}
seed: 21
finish: false
steps:
  - deal: {N: KS 9S JD AC TC, E: QS TS 9H AD QD, S: AS KH QH TD JC, W: JS TH 9D KC QC, upcard: JH}
  - E pass, S order alone
  - E play QD, S play TD, W play 9D
  - E play AD, S play KH, W play QC
  - S play QH, W play TH, E play 9H
  - S play JC, W play KC, E play TS
  - W play JS, E play QS
  - try: S play AS
