game: cribbage
about: A run may come in any order, and scores its whole length
finish: false
rotate: true
steps:
  - deal: {P1: 4D 6S AD 3C 9H KH, P2: 2C 3H 5C 7D QS 8S, starter: TD}
  - P2 discard QS, P2 discard 8S, P1 discard 9H, P1 discard KH
  - P2 play 2C, P1 play 4D, P2 play 3H
  - expect: {scores: {P1: 0, P2: 3}}
  # The six makes fifteen, but no run.
  - P1 play 6S
  - expect: {scores: {P1: 2, P2: 3}}
  - P2 play 5C
  - expect: {scores: {P1: 2, P2: 8}}
  - P1 play AD
  - expect: {scores: {P1: 8, P2: 8}}
  - P2 play 7D
  - expect: {turn: P1, scores: {P1: 8, P2: 15}}
---
game: cribbage
about: A pair breaks a run
finish: false
rotate: true
steps:
  - deal: {P1: 4D 5S 9C 2D 9H KH, P2: 3C 4H 6C TS QS 8S, starter: TD}
  - P2 discard QS, P2 discard 8S, P1 discard 9H, P1 discard KH
  - P2 play 3C, P1 play 4D, P2 play 4H, P1 play 5S
  - expect: {scores: {P1: 0, P2: 2}}
  # The run is 4 5 6, without the three.
  - P2 play 6C
  - expect: {turn: P1, scores: {P1: 0, P2: 5}}
---
game: cribbage
about: The ace is low in the play
finish: false
rotate: true
steps:
  - deal: {P1: KD 2S 4C 9C 9H 7H, P2: QC AH 3C 8D 6S 8S, starter: TD}
  - P2 discard 6S, P2 discard 8S, P1 discard 9H, P1 discard 7H
  - P2 play QC, P1 play KD, P2 play AH, P1 play 2S
  - expect: {scores: {P1: 0, P2: 0}}
  - P2 play 3C
  - expect: {turn: P1, scores: {P1: 0, P2: 3}}
---
game: cribbage
about: A run scores together with 31 or fifteen, and is not made across two counts
finish: false
rotate: true
steps:
  - deal: {P1: 6D 7S 4C KD 2H AH, P2: KC 8H 6C 5D QS 3S, starter: TD}
  - P2 discard QS, P2 discard 3S, P1 discard 2H, P1 discard AH
  - P2 play KC, P1 play 6D, P2 play 8H, P1 play 7S
  - expect: {turn: P2, scores: {P1: 5, P2: 0}}
  - P2 play 6C
  - expect: {scores: {P1: 5, P2: 0}}
  - P1 play 4C, P2 play 5D
  - expect: {turn: P1, scores: {P1: 5, P2: 5}}
