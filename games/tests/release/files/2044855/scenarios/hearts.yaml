format: 1
game: hearts
rules: {target: 1, pass_cycle: across hold, opening_lead: dealer_left, queen_must_be_led: false}
seed: 1
finish: false
steps:
  - deal:
      N: 9S 8S 6S 2S 9H 7H 6H JD 7D 4D QC 8C 3C
      E: JS TS 7S AH KH TH 5H 4H QD 3D AC 9C 6C
      S: AS QS 3S QH 8H 3H 9D 8D 6D 5D JC 5C 4C
      W: KS 5S 4S JH 2H AD KD TD 2D KC TC 7C 2C
  - E pass AH, E pass AC, E pass KH, S pass AS, S pass QS, S pass QH, W pass AD, W pass KS
  - W pass KD, N pass QC, N pass JD, N pass 9S
  - E play 3D, S play 5D, W play 2D, N play 4D
  - S play 3S, W play 4S, N play 2S, E play 7S
  - E play 6C, S play 5C, W play 2C, N play 3C
  - E play 9C, S play 4C, W play 7C, N play 8C
  - E play TS, S play 9S, W play 5S, N play 8S
  - E play JS, S play 8H, W play AH, N play 6S
  - E play 4H, S play 3H, W play 2H, N play 6H
  - N play 7D, E play QD, S play JD, W play TD
  - E play 5H, S play QC, W play JH, N play 9H
  - W play TC, N play QS, E play TH, S play JC
  - S play 6D, W play KH, N play QH, E play KD
  - E play KS, S play 9D, W play AC, N play AS
  - N play 7H, E play AD, S play 8D, W play KC
  - expect: {phase: over, scores: {N: 5, E: 4, S: 14, W: 3}}
