game: gin_rummy
about: A card that fits a set and a run counts in only one, which is the one that leaves less
finish: false
rotate: true
steps:
  - deal: {P1: 7C 7D 7H 5H 6H AS KS 9D TD JD, P2: 2C 3C 4C 2D 3D 4D QC QD 8S KH, upcard: QH}
  - P2 take, P2 knock KH
  # The sevens leave 22, and the hearts would leave 25. P2 has 8.
  - expect: {phase: dealing, scores: {P1: 0, P2: 14}}
---
game: gin_rummy
about: A knock may need other melds than the best for all eleven cards
finish: false
rotate: true
steps:
  - deal: {P1: AH 2H 4S 8D 8S 9C TS JH KD KC, P2: 3C 3S 4D 5C 5D 5H 6C 6D 6H 7D, upcard: 6S}
  - P2 take
  # The run in diamonds and three sixes leave 16, and 11 after a discard. The two sets leave 17, and then 10.
  - refuse: P2 knock 5C
  - P2 knock 7D
  # 72 less 10.
  - expect: {phase: dealing, scores: {P1: 0, P2: 62}}
---
game: gin_rummy
about: The ace counts 1, and goes below the two but never next to the king
finish: false
rotate: true
steps:
  - deal: {P1: QS KS AS 2S KC 4D 6S 8D TD JH, P2: AC 2C 3C 5H 6H 7H 9C 9D AH JS, upcard: 9H}
  - P2 take, P2 knock JS
  # P1 has no run in spades, and can't lay off KC: 71 less 1.
  - expect: {phase: dealing, scores: {P1: 0, P2: 70}}
---
game: gin_rummy
about: Queen, king and ace are no run to knock with
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QS KS AS 9C, upcard: 8H}
  - P2 take
  - refuse: P2 knock 9C
