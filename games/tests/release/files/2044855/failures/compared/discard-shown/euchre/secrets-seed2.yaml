format: 1
game: euchre
failure:
  law: secrets
  cause: {kind: "_ to learn nothing of where _ and _ lie unseen, found that its view told", detail: that its view told _ is _ discards}
  seed: 2
  step: 5
  engine: compared
  expected: East to learn nothing of where AS and QS lie, unseen
  found: "that its `view/told/9` is \"N discards AS\", and with the two swapped \"N discards QS\""
seed: 2
finish: false
steps:
  - deal: {N: AS 9S QH JH KD, E: TH AD JD AC TC, S: KS AH KH TD 9C, W: QS JS 9H QD 9D, upcard: QC}
  - E pass, S pass, W order alone
  - try: N discard AS
