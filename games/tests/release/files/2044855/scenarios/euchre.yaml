format: 1
game: euchre
rules: {target: 2, partner_orders_alone: true, must_hold_trump: true}
seed: 1
finish: false
steps:
  - deal: {N: JS TS TH TD KC, E: KS 9S AH 9H JD, S: AS QS QC TC 9C, W: KH KD 9D AC JC, upcard: JH}
  - E order
  - N discard TD
  - E play JD, S play 9C, W play KH, N play JH
  - N play TH, E play AH, S play TC, W play 9D
  - E play 9H, S play QC, W play JC, N play TS
  - E play KS, S play AS, W play KD, N play JS
  - S play QS, W play AC, N play KC, E play 9S
  - expect: {phase: over, scores: {NS: 2, EW: 0}}
