game: gin_rummy
about: Gin scores the defender's deadwood and 25, and is never forced
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD QS KS, upcard: QH, stock: JH JC}
  - P2 take, P2 discard KS
  - P1 draw, P1 discard JH
  - P2 draw, P2 knock JC
  # 70 and 25.
  - expect: {phase: dealing, scores: {P1: 0, P2: 95}}
---
game: gin_rummy
about: Gin can't be undercut, even by a hand with no deadwood
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS JS KC KD KH, P2: 2C 3C 4C 5H 6H 7H QC QD QS KS, upcard: QH}
  - P2 take, P2 knock KS
  - expect: {phase: dealing, scores: {P1: 0, P2: 25}}
---
game: gin_rummy
about: Eleven cards in melds are only gin, and one of them must be discarded
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS AC 8H KD KC, P2: 2C 3C 4C 5C 5H 6H 7H QC QD QS, upcard: QH}
  - P2 take
  - refuse: P2 big gin
  - P2 knock 5C
  # 29 and 25.
  - expect: {phase: dealing, scores: {P1: 0, P2: 54}}
---
game: gin_rummy
about: Big gin needs all eleven cards in melds, scores 31, and allows no laying off
rules: {big_gin: true}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS AC 8H KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD QS KS, upcard: QH, stock: 5C}
  - P2 take
  - refuse: P2 big gin
  - P2 discard KS
  - P1 draw, P1 discard 5C
  - P2 take, P2 big gin
  # AC, 8H and the kings are 29.
  - expect: {phase: dealing, scores: {P1: 0, P2: 60}}
---
game: gin_rummy
about: "`big_gin_bonus` takes the place of the bonus for gin"
rules: {big_gin: true, big_gin_bonus: 50}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS AC 8H KD KC, P2: 2C 3C 4C 5C 5H 6H 7H QC QD QS, upcard: QH}
  - P2 take, P2 big gin
  # 29 and 50.
  - expect: {phase: dealing, scores: {P1: 0, P2: 79}}
