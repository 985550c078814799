format: 1
game: euchre
about: Reaches lone-defender
rules: {defend_alone: true}
seed: 46
finish: false
steps:
  - deal: {N: KS TS 9H KD QD, E: AS AH KH AD AC, S: QS 9S JH TD TC, W: TH JD 9D JC 9C, upcard: QC}
  - E order alone, S pass, N defend alone
  - N discard QC
  - E play AC, N play QD
  - E play AD, N play KD
  - E play KH, N play 9H
  - E play AH, N play TS
  - E play AS, N play KS
  - expect: {phase: scoring, scores: {NS: 0, EW: 0}}
