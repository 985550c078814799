game: cribbage
about: A hand of one suit scores 4, or 5 with the starter, but four of a suit in the crib score nothing
finish: false
rotate: true
steps:
  - deal: {P1: 2S 6S 8S TS TD QD, P2: 2H 4H 8H QH 4D 6D, starter: KS}
  - P2 discard 4D, P2 discard 6D, P1 discard TD, P1 discard QD
  - P2 play QH, P1 play TS, P2 play 8H, P1 play 2S
  - P2 play 2H, P1 play 6S, P2 play 4H, P1 play 8S
  - expect: {phase: showing, scores: {P1: 2, P2: 0}}
  - expect: {phase: dealing, scores: {P1: 7, P2: 4}}
---
game: cribbage
about: With `four_card_crib_flush` the crib's four diamonds score 4
rules: {four_card_crib_flush: true}
finish: false
rotate: true
steps:
  - deal: {P1: 2S 6S 8S TS TD QD, P2: 2H 4H 8H QH 4D 6D, starter: KS}
  - P2 discard 4D, P2 discard 6D, P1 discard TD, P1 discard QD
  - P2 play QH, P1 play TS, P2 play 8H, P1 play 2S
  - P2 play 2H, P1 play 6S, P2 play 4H, P1 play 8S
  - expect: {phase: showing, scores: {P1: 2, P2: 0}}
  - expect: {phase: dealing, scores: {P1: 11, P2: 4}}
---
game: cribbage
about: A crib of the starter's suit scores 5, and three of a hand with the starter score nothing
finish: false
rotate: true
steps:
  - deal: {P1: 2S 4S 8S TC TD QD, P2: 2D 6D 8D QH 4D 9D, starter: KD}
  - P2 discard 4D, P2 discard 9D, P1 discard TD, P1 discard QD
  - P2 play QH, P1 play TC, P2 play 8D, P1 play 2S
  - P2 play 2D, P1 play 4S, P2 play 6D, P1 play 8S
  - expect: {phase: showing, scores: {P1: 2, P2: 0}}
  - expect: {phase: dealing, scores: {P1: 7, P2: 0}}
