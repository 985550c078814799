format: 1
game: euchre
rules: {target: 5}
seed: 5
finish: false
steps:
  - deal: {N: TS 9S JH AC QC, E: KH 9H KD 9D JC, S: QS AH TH AD TD, W: AS QH JD TC 9C, upcard: KC}
  - E pass, S order
  - N discard QC
  - E play KD, S play AD, W play JD, N play 9S
  - S play TD, W play QH, N play JH, E play 9D
  - S play QS, W play AS, N play TS, E play KH
  - W play 9C, N play KC, E play JC, S play AH
  - E play 9H, S play TH, W play TC, N play AC
  - deal: {N: KS QS TH AD TC, E: AS KH KD TD JC, S: 9S 9H 9D AC KC, W: JS TS AH QC 9C, upcard: JD}
  - S order alone
  - E discard JC
  - S play 9S, W play JS, E play AS
  - E play KD, S play 9D, W play QC
  - E play TD, S play AC, W play 9C
  - E play KH, S play 9H, W play AH
  - W play TS, E play JD, S play KC
  - deal: {N: TS TD 9D KC QC, E: QH JH AC JC 9C, S: AS AH KH 9H JD, W: QS JS 9S TH AD, upcard: TC}
  - W order
  - S discard AS
  - W play TH, N play KC, E play JH, S play 9H
  - N play 9D, E play QH, S play JD, W play AD
  - W play JS, N play QC, E play 9C, S play TC
  - W play 9S, N play TS, E play JC, S play KH
  - E play AC, S play AH, W play QS, N play TD
  - deal: {N: 9S AH JH KD QD, E: TS QH 9D JC 9C, S: AS KH 9H KC QC, W: KS QS TH JD AC, upcard: AD}
  - N order alone
  - W discard AD
  - N play JH, E play 9D, W play JD
  - W play KS, N play 9S, E play TS
  - W play TH, N play AH, E play QH
  - N play KD, E play JC, W play QS
  - N play QD, E play 9C, W play AC
  - deal: {N: AS AH AD JD 9C, E: KH QH QD QC TC, S: 9S KD 9D AC KC, W: QS JS TS JH TH, upcard: JC}
  - E pass, S order alone
  - E play KH, S play KC, W play TH
  - S play AC, W play JS, E play QC
  - W play TS, E play QD, S play 9S
  - W play QS, E play TC, S play 9D
  - E play QH, S play KD, W play JH
  - expect: {phase: over, scores: {NS: 2, EW: 5}}
