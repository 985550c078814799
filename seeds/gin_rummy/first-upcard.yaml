game: gin_rummy
about: The first upcard is offered to the dealer's opponent first
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: 9C}
  - expect: {turn: P2, legal: [pass, take]}
  - refuse: P1 take
  - refuse: P2 draw
  - P2 take, P2 discard KS
  - expect: {turn: P1, legal: [draw, take]}
---
game: gin_rummy
about: The dealer may take the upcard that the opponent has passed
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: 9C}
  - P2 pass
  - expect: {turn: P1, legal: [pass, take]}
  - P1 take, P1 discard KC
  - expect: {turn: P2, legal: [draw, take]}
---
game: gin_rummy
about: If both pass, the dealer's opponent must draw from the stock
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: 9C, stock: JH}
  - P2 pass, P1 pass
  - expect: {turn: P2, legal: [draw]}
  - refuse: P2 take
  - P2 draw, P2 discard JH
  - expect: {turn: P1, legal: [draw, take]}
---
game: gin_rummy
about: With `ordinary` the first turn is like any other
rules: {first_turn: ordinary}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: 9C}
  - expect: {phase: drawing, turn: P2, legal: [draw, take]}
  - refuse: P2 pass
---
game: gin_rummy
about: With `extra_card` the dealer's opponent has eleven cards, and begins with a discard
rules: {first_turn: extra_card}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS 9C}
  - expect: {phase: discarding, turn: P2}
  - refuse: P2 draw
  - P2 discard 9C
  - expect: {turn: P1, legal: [draw, take], zones: {upcard: 9C}}
