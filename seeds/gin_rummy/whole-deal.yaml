game: gin_rummy
about: An ordinary last deal, from the first upcard to the win
start: {deal: 5, dealer: P1, scores: {P1: 40, P2: 80}, boxes: {P1: 2, P2: 2}}
snapshot: true
steps:
  - deal: {P1: 2D 3D 8S 9S TS 8H JC KD KC 6S, P2: 2C 3C 5H 6H 7H QC QD 5S KS TD, upcard: 9C, stock: 4C 4D AH QH}
  - P2 pass, P1 pass
  - P2 draw, P2 discard TD
  - P1 draw, P1 discard JC
  - P2 draw, P2 discard KS
  - P1 draw, P1 discard QH
  - P2 take, P2 knock 5S
  # P1 lays off 8H and keeps 26 against 1, so P2 has 105, 100 for the game and three boxes.
  - expect: {phase: over, scores: {P1: 90, P2: 280}, winners: [P2], legal: []}
  - refuse: P1 draw
