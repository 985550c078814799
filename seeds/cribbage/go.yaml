game: cribbage
about: A seat that can play after a go must, and then pegs 1, and the other seat leads
finish: false
rotate: true
steps:
  - deal: {P1: QD 9C 7S 6D 3H AH, P2: KC 8H 2C 5D 4S TS, starter: TD}
  - P2 discard 4S, P2 discard TS, P1 discard 3H, P1 discard AH
  - P2 play KC, P1 play QD, P2 play 8H
  - expect: {turn: P2, legal: [play 2C], scores: {P1: 0, P2: 0}}
  - refuse: P1 play 6D
  - P2 play 2C
  - expect: {turn: P1, legal: [play 9C, play 7S, play 6D], scores: {P1: 0, P2: 1}}
---
game: cribbage
about: The dealer's left leads after the dealer's go
finish: false
rotate: true
steps:
  - deal: {P1: QD 9C 7S 6D 3H AH, P2: KC 8H 2C 5D 4S TS, starter: TD}
  - P2 discard 4S, P2 discard TS, P1 discard 3H, P1 discard AH
  - P2 play KC, P1 play 7S, P2 play 2C, P1 play QD
  - expect: {turn: P2, legal: [play 8H, play 5D], scores: {P1: 1, P2: 0}}
---
game: cribbage
about: A seat that plays on alone may pair itself, and 31 takes the place of the go
finish: false
rotate: true
steps:
  - deal: {P1: QD 8C 7S 6D 3H 2H, P2: KC 9H AC AD 4S TS, starter: TD}
  - P2 discard 4S, P2 discard TS, P1 discard 3H, P1 discard 2H
  - P2 play KC, P1 play QD, P2 play 9H, P2 play AC, P2 play AD
  - expect: {turn: P1, scores: {P1: 0, P2: 4}}
