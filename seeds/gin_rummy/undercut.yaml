game: gin_rummy
about: A defender with less deadwood scores the difference and 25
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS KC KD KH 3S, P2: 2C 3C 4C 5H 6H 7H QC QD 8D KS, upcard: QH}
  - P2 take, P2 knock KS
  # 3 against 8.
  - expect: {phase: dealing, scores: {P1: 30, P2: 0}}
---
game: gin_rummy
about: A defender who lays off all its deadwood scores an undercut, and no gin
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS QS 8H 9H AC, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: QH}
  - P2 take, P2 knock KS
  # 0 against 5.
  - expect: {phase: dealing, scores: {P1: 30, P2: 0}}
---
game: gin_rummy
about: Equal deadwood is an undercut, and one less is a win for the knocker
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS KC KD KH 6S, P2: 2C 3C 4C 5H 6H 7H QC QD 6C KS, upcard: QH}
  - P2 take, P2 knock KS
  - expect: {phase: dealing, scores: {P1: 25, P2: 0}}
  - deal: {P1: 2C 3C 4C 5H 6H 7H QC QD 5S KS, P2: 2D 3D 4D 8S 9S TS KC KD KH 6S, upcard: QH}
  - P1 take, P1 knock KS
  - expect: {phase: dealing, scores: {P1: 26, P2: 0}}
---
game: gin_rummy
about: Without `ties_undercut` equal deadwood gives the knocker a box and no points
rules: {ties_undercut: false}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS KC KD KH 6S, P2: 2C 3C 4C 5H 6H 7H QC QD 6C KS, upcard: QH}
  - P2 take, P2 knock KS
  - expect: {phase: dealing, scores: {P1: 0, P2: 0}, counters: {boxes: {P1: 0, P2: 1}}}
