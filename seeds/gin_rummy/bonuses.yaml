game: gin_rummy
about: A shutout doubles the bonus for the game, and nothing else
finish: false
rotate: true
steps:
  - deal: {P1: 9D 9S TC TS JD JH KD KC 8C 7D, P2: 2C 3C 4C 5H 6H 7H QC QD QS KS, upcard: QH}
  - P2 take, P2 knock KS
  # 93, 25 for gin, 200 for the game and one box.
  - expect: {phase: over, scores: {P1: 0, P2: 343}, winners: [P2], legal: []}
---
game: gin_rummy
about: Without `shutout` the bonus for the game is never doubled
rules: {shutout: false}
finish: false
rotate: true
steps:
  - deal: {P1: 9D 9S TC TS JD JH KD KC 8C 7D, P2: 2C 3C 4C 5H 6H 7H QC QD QS KS, upcard: QH}
  - P2 take, P2 knock KS
  # 93, 25 for gin, 100 for the game and one box.
  - expect: {phase: over, scores: {P1: 0, P2: 243}, winners: [P2], legal: []}
---
game: gin_rummy
about: The target and each bonus may be changed
rules: {target: 50, gin_bonus: 20, undercut_bonus: 10, game_bonus: 50, box_bonus: 20}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS KC KD KH 3S, P2: 2C 3C 4C 5H 6H 7H QC QD 8D KS, upcard: QH}
  - P2 take, P2 knock KS
  # 3 against 8, and 10.
  - expect: {phase: dealing, scores: {P1: 15, P2: 0}}
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD QS KS, upcard: QH}
  - P1 pass, P2 take, P2 knock KS
  # 70, 20 for gin and 50 for the game. Each seat has one box.
  - expect: {phase: over, scores: {P1: 35, P2: 160}, winners: [P2], legal: []}
