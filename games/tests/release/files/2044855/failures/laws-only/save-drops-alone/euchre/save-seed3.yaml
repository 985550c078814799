format: 1
game: euchre
failure:
  law: save
  cause: {kind: "the state that was saved at step _ to play on same, found that once restored turn", detail: that once restored turn went from _ to, with: [action-predicted]}
  seed: 3
  step: 63
  engine: laws-only
  expected: the state that was saved at step 53 to play on the same
  found: "that once restored `turn` went from \"W\" to \"S\""
seed: 3
finish: false
steps:
  - deal: {E: 9S KH TD 9D 9C, N: AS JS AH KD JD, S: KS QH 9H AD KC, W: TH QD AC QC JC, upcard: TC}
  - E order
  - N discard AH
  - E play 9C, S play KC, W play AC, N play JS, N play AS, E play 9S, S play KS, W play JC
  - W play QC, N play TC, E play 9D, S play 9H, W play QD, N play JD, E play TD, S play AD
  - S play QH, W play TH, N play KD, E play KH
  - deal: {E: AS KS AH KH KC, N: QH JH 9H KD JC, S: QS 9S QD 9D AC, W: TH TD QC TC 9C, upcard: AD}
  - S order
  - E discard AD
  - S play 9D, W play TD, N play JH, E play AH, N play 9H, E play KH, S play 9S, W play TH
  - E play AS, S play QS, W play 9C, N play JC, E play KC, S play AC, W play QC, N play KD
  - N play QH, E play KS, S play QD, W play TC
  - deal: {E: QS QH 9H QD 9D, N: AS JS 9S JC TC, S: TS KH KD JD AC, W: JH TH TD KC QC, upcard: AD}
  - W pass, N pass, E pass, S pass, W pass, N call s alone
  - W play KC, N play TC
  - try: E play 9D
