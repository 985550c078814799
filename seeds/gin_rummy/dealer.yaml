game: gin_rummy
about: The deal alternates, whoever wins
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS KC KD KH 6S, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: QH}
  - P2 take, P2 knock KS
  - expect: {phase: dealing, scores: {P1: 0, P2: 1}, counters: {deal: 2, dealer: P2}}
  - deal: {P1: 2C 3C 4C 5H 6H 7H QC QD 8D KS, P2: 2D 3D 4D 8S 9S TS KC KD KH 3S, upcard: QH}
  - P1 take, P1 knock KS
  - expect: {phase: dealing, scores: {P1: 0, P2: 31}, counters: {deal: 3, dealer: P1}}
---
game: gin_rummy
about: With `winner` the seat that won a deal deals the next
rules: {next_dealer: winner}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS KC KD KH 3S, P2: 2C 3C 4C 5H 6H 7H QC QD 8D KS, upcard: QH}
  - P2 take, P2 knock KS
  - expect: {phase: dealing, scores: {P1: 30, P2: 0}, counters: {deal: 2, dealer: P1}}
  - deal: {P1: 2D 3D 4D 8S 9S TS KC KD KH 6S, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: QH}
  - P2 take, P2 knock KS
  - expect: {phase: dealing, scores: {P1: 30, P2: 1}, counters: {deal: 3, dealer: P2}}
---
game: gin_rummy
about: With `loser` the seat that lost a deal deals the next
rules: {next_dealer: loser}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS KC KD KH 6S, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: QH}
  - P2 take, P2 knock KS
  - expect: {phase: dealing, scores: {P1: 0, P2: 1}, counters: {deal: 2, dealer: P1}}
  - deal: {P1: 2D 3D 4D 8S 9S TS KC KD KH 3S, P2: 2C 3C 4C 5H 6H 7H QC QD 8D KS, upcard: QH}
  - P2 take, P2 knock KS
  - expect: {phase: dealing, scores: {P1: 30, P2: 1}, counters: {deal: 3, dealer: P2}}
