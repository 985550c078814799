game: gin_rummy
about: In Oklahoma the first upcard's value is the limit, even once it is covered
rules: {oklahoma: true}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD QH 6C, upcard: 5S, stock: JH 9C 5D}
  - P2 pass, P1 pass
  - P2 draw, P2 discard JH
  - P1 draw, P1 discard 9C
  - P2 draw
  - refuse: P2 knock 5D
  - P2 knock 6C
  # 70 less 5.
  - expect: {phase: dealing, scores: {P1: 0, P2: 65}}
---
game: gin_rummy
about: In Oklahoma an ace allows only gin
rules: {oklahoma: true}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD QH AD, upcard: AS, stock: KS QS}
  - P2 pass, P1 pass, P2 draw
  - refuse: P2 knock KS
  - P2 discard KS
  - P1 draw, P1 discard QS
  - P2 take, P2 knock AD
  # 70 and 25.
  - expect: {phase: dealing, scores: {P1: 0, P2: 95}}
---
game: gin_rummy
about: With `spades_double` a spade as the first upcard doubles the points and the bonus, but not the box
rules: {spades_double: true}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS KC KD KH 3S, P2: 2C 3C 4C 5H 6H 7H QC QD 8D KS, upcard: QS}
  - P2 take, P2 knock KS
  # An undercut of 3 against 8 is 30, doubled.
  - expect: {phase: dealing, scores: {P1: 60, P2: 0}, counters: {boxes: {P1: 1, P2: 0}}}
  - deal: {P1: 2C 3C 4C 5H 6H 7H QC QD 8D KS, P2: 2D 3D 4D 8S 9S TS KC KD KH 3S, upcard: QH}
  - P1 take, P1 knock KS
  - expect: {phase: dealing, scores: {P1: 60, P2: 30}}
