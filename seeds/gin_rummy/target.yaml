game: gin_rummy
about: Exactly 100 wins, with 100 for the game and 25 to each seat for each box
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: QH}
  - P2 take, P2 knock KS
  - deal: {P1: 2C 3C 4C 5H 6H 7H QC QD 5S KS, P2: 2D 3D 4D 8S 9S TS KC KD KH 6S, upcard: QH}
  - P1 take, P1 knock KS
  - expect: {phase: dealing, scores: {P1: 1, P2: 65}}
  - deal: {P1: 2D 3D 4D 8S 9S TS KD KC JD JH, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: QH}
  - P2 take, P2 knock KS
  # 40 less 5 makes 100. P2 has two boxes, and P1 has one.
  - expect: {phase: over, scores: {P1: 26, P2: 250}, winners: [P2], legal: []}
---
game: gin_rummy
about: 99 is not enough, and boxes don't count towards the target
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: QH}
  - P2 take, P2 knock KS
  - deal: {P1: 2C 3C 4C 5H 6H 7H QC QD 5S KS, P2: 2D 3D 4D 8S 9S TS KC KD KH 6S, upcard: QH}
  - P1 take, P1 knock KS
  - expect: {phase: dealing, scores: {P1: 1, P2: 65}}
  - deal: {P1: 2D 3D 4D 8S 9S TS KD KC JD JH, P2: 2C 3C 4C 5H 6H 7H QC QD 6C KS, upcard: QH}
  - P2 take, P2 knock KS
  # 40 less 6.
  - expect: {phase: dealing, scores: {P1: 1, P2: 99}, winners: []}
---
game: gin_rummy
about: The defender may win the match by an undercut, and then has the bonus for the game
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD QS KS, upcard: QH}
  - P2 take, P2 knock KS
  - deal: {P1: 2C 3C 4C 5H 6H 7H QC QD QS KS, P2: 2D 3S 4D 6S 8D 8S 9D TS KD KC, upcard: QH}
  - P1 take, P1 knock KS
  - expect: {phase: dealing, scores: {P1: 95, P2: 95}}
  - deal: {P1: 2D 3D 4D 8S 9S TS KC KD KH 3S, P2: 2C 3C 4C 5H 6H 7H QC QD 8D KS, upcard: QH}
  - P2 take, P2 knock KS
  # P1 has 125, 100 for the game and two boxes. P2 has one box.
  - expect: {phase: over, scores: {P1: 275, P2: 120}, winners: [P1], legal: []}
---
game: gin_rummy
about: The first to the target wins, even if boxes leave the loser with more
start: {deal: 11, dealer: P1, scores: {P1: 90, P2: 99}, boxes: {P1: 9, P2: 1}}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS KC KD KH 6S, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: QH}
  - P2 take, P2 knock KS
  # P2 has 100, 100 for the game and two boxes. P1 has 90 and nine boxes.
  - expect: {phase: over, scores: {P1: 315, P2: 250}, winners: [P2], legal: []}
