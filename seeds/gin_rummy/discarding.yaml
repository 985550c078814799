game: gin_rummy
about: A card that is taken may not be discarded until a later turn, but one that is drawn may
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: 9C, stock: JH AD}
  - P2 take
  - expect: {legal: [discard 2C, discard 3C, discard 4C, discard 5H, discard 6H, discard 7H, discard QC, discard QD, discard 5S, discard KS]}
  - refuse: P2 discard 9C
  - P2 discard KS
  - P1 draw, P1 discard JH
  - P2 draw, P2 discard 9C
  - P1 take
  - refuse: P1 discard 9C
  - P1 discard KC
  - expect: {turn: P2, zones: {upcard: KC, discards: KS JH}}
---
game: gin_rummy
about: A seat may not knock with the card that it has just taken
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD QH AS, upcard: 9C}
  - P2 take
  - refuse: P2 knock 9C
  - P2 knock AS
  # 70 less 9.
  - expect: {phase: dealing, scores: {P1: 0, P2: 61}}
---
game: gin_rummy
about: With `discard_taken` the card that was just taken may be discarded, or knocked with
rules: {discard_taken: true}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD QH AS, upcard: 9C}
  - P2 take, P2 discard 9C
  - P1 take, P1 discard 9C
  - P2 take, P2 knock 9C
  # 70 less 1.
  - expect: {phase: dealing, scores: {P1: 0, P2: 69}}
