game: gin_rummy
about: A seat may knock with 10 in deadwood, counted after the discard
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD TD KS, upcard: QH}
  - refuse: P2 knock KS
  - P2 take
  - expect: {legal: [discard 2C, discard 3C, discard 4C, discard 5H, discard 6H, discard 7H, discard QC, discard QD, discard TD, discard KS, knock TD, knock KS]}
  - P2 knock KS
  # 70 less 10.
  - expect: {phase: dealing, scores: {P1: 0, P2: 60}}
---
game: gin_rummy
about: A seat may not knock with 11
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5C QC QD QS 5D 6H KS, upcard: QH}
  - P2 take
  - expect: {legal: [discard 2C, discard 3C, discard 4C, discard 5C, discard QC, discard QD, discard QS, discard 5D, discard 6H, discard KS]}
  - refuse: P2 knock KS
---
game: gin_rummy
about: With a `knock_limit` of 0 only gin ends a deal
rules: {knock_limit: 0}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD AS KS, upcard: QH, stock: QS}
  - P2 take
  - refuse: P2 knock KS
  - P2 discard KS
  - P1 draw, P1 discard QS
  - P2 take, P2 knock AS
  # 70, and 25 for gin.
  - expect: {phase: dealing, scores: {P1: 0, P2: 95}}
