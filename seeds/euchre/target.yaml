game: euchre
about: The first side to ten wins
start: {dealer: N, scores: {NS: 9, EW: 9}}
rotate: true
steps:
  - deal: {N: AC KC QC TC 9C, E: JS JC AS TH 9H, S: AH KH QH JH JD, W: AD KD QD TD 9D, upcard: 9S}
  - E order
  - N discard 9S
  - E play JS, S play JD, W play 9D, N play 9C
  - E play JC, S play JH, W play TD, N play TC
  - E play AS, S play QH, W play QD, N play QC
  - E play 9H, S play KH, W play KD, N play KC
  - S play AH, W play AD, N play AC, E play TH
  - expect: {phase: scoring, tricks: {N: 0, E: 3, S: 2, W: 0}}
  - expect: {phase: over, scores: {NS: 9, EW: 10}, winners: [EW], legal: []}
  - refuse: S pass
---
game: euchre
about: Nine is not enough
start: {dealer: N, scores: {NS: 9, EW: 8}}
rotate: true
steps:
  - deal: {N: AC KC QC TC 9C, E: JS JC AS TH 9H, S: AH KH QH JH JD, W: AD KD QD TD 9D, upcard: 9S}
  - E order
  - N discard 9S
  - E play JS, S play JD, W play 9D, N play 9C
  - E play JC, S play JH, W play TD, N play TC
  - E play AS, S play QH, W play QD, N play QC
  - E play 9H, S play KH, W play KD, N play KC
  - S play AH, W play AD, N play AC, E play TH
  - expect: {phase: scoring, tricks: {N: 0, E: 3, S: 2, W: 0}}
  - expect: {phase: dealing, scores: {NS: 9, EW: 9}, winners: []}
  - refuse: E pass
  - S pass
---
game: euchre
about: "`target` moves the finishing line, and a side may overshoot it"
rules: {target: 5}
start: {dealer: N, scores: {EW: 3}}
rotate: true
steps:
  - deal: {N: AC KC QC TC 9C, E: JS JC AS KS QS, S: AH KH QH TH 9H, W: AD KD QD TD 9D, upcard: 9S}
  - E order alone
  - N discard 9S
  - E play JS, S play 9H, N play 9C
  - E play JC, S play TH, N play TC
  - E play AS, S play QH, N play QC
  - E play KS, S play KH, N play KC
  - E play QS, S play AH, N play AC
  - expect: {phase: scoring, tricks: {N: 0, E: 5, S: 0, W: 0}}
  - expect: {phase: over, scores: {NS: 0, EW: 7}, winners: [EW], legal: []}
  - refuse: S pass
