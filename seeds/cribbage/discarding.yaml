game: cribbage
about: Each seat lays two of its six cards away, and the dealer's left leads
finish: false
rotate: true
steps:
  - deal: {P1: AC 3D 7H 9S JC KD, P2: 2C 4D 6H 8S TC QD, starter: 5C}
  - expect: {phase: discarding, turn: P2}
  - expect: {legal: [discard 2C, discard 4D, discard 6H, discard 8S, discard TC, discard QD]}
  - refuse: P2 play 2C
  - refuse: P2 discard AC
  - P2 discard TC
  - refuse: P2 discard TC
  - P2 discard QD
  - refuse: P2 discard 8S
  - refuse: P2 play 2C
  - P1 discard AC, P1 discard KD
  - expect: {phase: playing, turn: P2, scores: {P1: 0, P2: 0}}
  - expect: {legal: [play 2C, play 4D, play 6H, play 8S]}
  - refuse: P1 play 3D
  - refuse: P2 play TC
  - refuse: P2 play 5C
  - P2 play 2C
  - expect: {turn: P1, legal: [play 3D, play 7H, play 9S, play JC]}
