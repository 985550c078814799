game: cribbage
about: A double run with four fifteens scores 16, and a hand may score nothing
finish: false
rotate: true
steps:
  - deal: {P1: 2C 7D 9H QS 8C TD, P2: 4C 5D 5H 6S AH 3S, starter: KD}
  - P2 discard AH, P2 discard 3S, P1 discard 8C, P1 discard TD
  - P2 play 4C, P1 play QS, P2 play 6S, P1 play 9H, P1 play 2C
  - P2 play 5D, P1 play 7D, P2 play 5H
  - expect: {phase: showing, scores: {P1: 2, P2: 1}}
  - expect: {phase: dealing, scores: {P1: 2, P2: 17}}
---
game: cribbage
about: Each run counts once for every way to make it, and the crib is the dealer's
finish: false
rotate: true
steps:
  - deal: {P1: 2C 2H 4D 4S 3C 3D, P2: AC 2D 4H 5C 4C 5D, starter: 3S}
  - P2 discard 4C, P2 discard 5D, P1 discard 3C, P1 discard 3D
  - P2 play 5C, P1 play 2C, P2 play AC, P1 play 4D, P2 play 2D, P1 play 4S, P2 play 4H, P1 play 2H
  - expect: {phase: showing, scores: {P1: 1, P2: 2}}
  # P2 has a run of five, and all five cards make fifteen: 7.
  # P1 has a fifteen, two pairs and four runs: 18.
  # The crib has three fifteens, three pairs and three runs: 21.
  - expect: {phase: dealing, scores: {P1: 40, P2: 9}}
---
game: cribbage
about: The ace is low in the show, and a run of four is not also two runs of three
finish: false
rotate: true
steps:
  - deal: {P1: QC KD 6S 7H JH QS, P2: 2C 3D 6H 7S 9C TD, starter: AS}
  - P2 discard 9C, P2 discard TD, P1 discard JH, P1 discard QS
  - P2 play 7S, P1 play KD, P2 play 6H, P1 play 7H
  - P2 play 2C, P1 play QC, P2 play 3D, P1 play 6S
  - expect: {phase: showing, scores: {P1: 2, P2: 2}}
  # P2 has A 2 3 and a fifteen. P1's Q K A is nothing. The crib has 9 T J Q.
  - expect: {phase: dealing, scores: {P1: 6, P2: 7}}
---
game: cribbage
about: The best hand scores 29
finish: false
rotate: true
steps:
  - deal: {P1: 2C 4D 7H 9S 3H AS, P2: 5C 5D 5H JS KC 8D, starter: 5S}
  - P2 discard KC, P2 discard 8D, P1 discard 3H, P1 discard AS
  - P2 play JS, P1 play 9S, P2 play 5C, P1 play 7H
  - P2 play 5D, P1 play 2C, P2 play 5H, P1 play 4D
  - expect: {phase: showing, scores: {P1: 3, P2: 0}}
  # Eight fifteens, six pairs and his nobs. P1's hand and crib have a fifteen each.
  - expect: {phase: dealing, scores: {P1: 7, P2: 29}}
---
game: cribbage
about: Only the jack of the starter's suit is his nobs, and it counts in the crib too
finish: false
rotate: true
steps:
  - deal: {P1: 2S 6C TD QS 6D KS, P2: JC 2D 4S KH JH 4C, starter: 8H}
  - P2 discard JH, P2 discard 4C, P1 discard 6D, P1 discard KS
  - P2 play KH, P1 play TD, P2 play JC
  - P1 play QS, P2 play 2D, P1 play 6C, P2 play 4S, P1 play 2S
  - expect: {phase: showing, scores: {P1: 1, P2: 1}}
  - expect: {phase: dealing, scores: {P1: 2, P2: 1}}
