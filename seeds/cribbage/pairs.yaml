game: cribbage
about: The second, third and fourth of a rank score 2, 6 and 12, with any fifteen
finish: false
rotate: true
steps:
  - deal: {P1: 5D 5S 9C KD 2H 7H, P2: 5C 5H 8D QS 3S AS, starter: TD}
  - P2 discard 3S, P2 discard AS, P1 discard 2H, P1 discard 7H
  - P2 play 5C, P1 play 5D
  - expect: {scores: {P1: 2, P2: 0}}
  - P2 play 5H
  - expect: {scores: {P1: 2, P2: 8}}
  - P1 play 5S
  - expect: {scores: {P1: 14, P2: 8}}
---
game: cribbage
about: A king and a queen are no pair, nor are two fours with a card between
finish: false
rotate: true
steps:
  - deal: {P1: QD 2S AH 9C 7H 8H, P2: KC 4H 4C 8D 3S 6S, starter: TD}
  - P2 discard 3S, P2 discard 6S, P1 discard 7H, P1 discard 8H
  - P2 play KC, P1 play QD, P2 play 4H, P1 play 2S, P2 play 4C
  - expect: {turn: P1, scores: {P1: 0, P2: 0}}
---
game: cribbage
about: A pair is not made across two counts
finish: false
rotate: true
steps:
  - deal: {P1: 8D 3S 9C KD 7H 2H, P2: KC QH 3C 7D 4S 6S, starter: TD}
  - P2 discard 4S, P2 discard 6S, P1 discard 7H, P1 discard 2H
  - P2 play KC, P1 play 8D, P2 play QH, P1 play 3S
  - P2 play 3C
  - expect: {turn: P1, scores: {P1: 2, P2: 0}}
