game: cribbage
about: A seat plays out its hand alone, and a last card that makes fifteen scores 3
finish: false
rotate: true
steps:
  - deal: {P1: KC QD TH 5S 7H 8H, P2: 2D 4H AC 2S 9S 6S, starter: TD}
  - P2 discard 9S, P2 discard 6S, P1 discard 7H, P1 discard 8H
  - P2 play 2D, P1 play KC, P2 play 4H, P1 play QD, P2 play AC, P2 play 2S
  - expect: {turn: P1, scores: {P1: 0, P2: 1}}
  - P1 play TH, P1 play 5S
  - expect: {phase: showing, scores: {P1: 3, P2: 1}}
  # P2 has A 2 2 T and A 4 T for 4, and a pair. P1 has four fifteens and a pair.
  # The crib has 7 8 and 6 9 for 4, and a run of five.
  - expect: {phase: dealing, scores: {P1: 22, P2: 7}}
---
game: cribbage
about: A last card that makes 31 scores only 2
finish: false
rotate: true
steps:
  - deal: {P1: 8D 3S 7D 5S 2H 4H, P2: KC QH 9C TH 6S 8S, starter: KD}
  - P2 discard 6S, P2 discard 8S, P1 discard 2H, P1 discard 4H
  - P2 play KC, P1 play 8D, P2 play QH, P1 play 3S
  - P2 play 9C, P1 play 7D, P2 play TH, P1 play 5S
  - expect: {phase: showing, scores: {P1: 4, P2: 0}}
  # P2 has a pair. P1 has 7 8, 5 K and 3 5 7. The crib has nothing.
  - expect: {phase: dealing, scores: {P1: 10, P2: 2}}
