game: cribbage
about: An ordinary last deal, from the discards to the win
start: {deal: 9, dealer: P1, scores: {P1: 103, P2: 102}}
snapshot: true
steps:
  - deal: {P1: 7C 8D 8H 2S 3H QS, P2: 4C 5D 6H JS KC 9D, starter: 6S}
  - P2 discard KC, P2 discard 9D, P1 discard 3H, P1 discard QS
  - P2 play 4C, P1 play 8D, P2 play JS, P1 play 7C, P1 play 2S
  - P2 play 6H, P1 play 8H, P2 play 5D
  - expect: {phase: showing, scores: {P1: 105, P2: 103}}
  # P2 shows 15 and P1 14, and the crib has the 2 that P1 still needs.
  - expect: {phase: over, scores: {P1: 121, P2: 118}, winners: [P1], legal: []}
  - refuse: P2 discard 4C
