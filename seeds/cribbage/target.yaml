game: cribbage
about: A card wins at once
start: {dealer: P1, scores: {P1: 119, P2: 120}}
finish: false
rotate: true
steps:
  - deal: {P1: 8D 6S 7S AC 9C 9H, P2: 7C KH 2D 4D 3S QS, starter: TD}
  - P2 discard 3S, P2 discard QS, P1 discard 9C, P1 discard 9H
  - P2 play 7C, P1 play 8D
  - expect: {phase: over, scores: {P1: 121, P2: 120}, winners: [P1], legal: []}
  - refuse: P2 play KH
---
game: cribbage
about: The go wins at once
start: {dealer: P1, scores: {P1: 120, P2: 120}}
finish: false
rotate: true
steps:
  - deal: {P1: QD 9C 7S 6D 3H AH, P2: KC 8H 2C 5D 4S TS, starter: TD}
  - P2 discard 4S, P2 discard TS, P1 discard 3H, P1 discard AH
  - P2 play KC, P1 play QD, P2 play 8H, P2 play 2C
  - expect: {phase: over, scores: {P1: 120, P2: 121}, winners: [P2], legal: []}
---
game: cribbage
about: The dealer's left counts first, and wins whatever the dealer holds
start: {dealer: P1, scores: {P1: 119, P2: 112}}
finish: false
rotate: true
steps:
  - deal: {P1: 2C 2H 4D 4S 3C 3D, P2: AC 2D 4H 5C 4C 5D, starter: 3S}
  - P2 discard 4C, P2 discard 5D, P1 discard 3C, P1 discard 3D
  - P2 play 5C, P1 play 2C, P2 play AC, P1 play 4D, P2 play 2D, P1 play 4S, P2 play 4H, P1 play 2H
  - expect: {phase: showing, scores: {P1: 120, P2: 114}}
  - expect: {phase: over, scores: {P1: 120, P2: 121}, winners: [P2], legal: []}
---
game: cribbage
about: "`target` moves the finishing line, and the crib may reach it"
rules: {target: 61}
start: {dealer: P1, scores: {P1: 21, P2: 51}}
finish: false
rotate: true
steps:
  - deal: {P1: 2C 2H 4D 4S 3C 3D, P2: AC 2D 4H 5C 4C 5D, starter: 3S}
  - P2 discard 4C, P2 discard 5D, P1 discard 3C, P1 discard 3D
  - P2 play 5C, P1 play 2C, P2 play AC, P1 play 4D, P2 play 2D, P1 play 4S, P2 play 4H, P1 play 2H
  # P2 pegs 2 and shows 7. P1 pegs 1, shows 18 and has 21 in the crib.
  - expect: {phase: over, scores: {P1: 61, P2: 60}, winners: [P1], legal: []}
---
game: cribbage
about: The deal alternates, and a match that is played to exactly 121 is over
finish: false
steps:
  - deal: {P1: 2C 2H 4D 4S 3C 3D, P2: AC 2D 4H 5C 4C 5D, starter: 3S}
  - P2 discard 4C, P2 discard 5D, P1 discard 3C, P1 discard 3D
  - P2 play 5C, P1 play 2C, P2 play AC, P1 play 4D, P2 play 2D, P1 play 4S, P2 play 4H, P1 play 2H
  - expect: {phase: dealing, scores: {P1: 40, P2: 9}}
  - deal: {P1: 5C 5D 5H JS KC 8D, P2: 2C 4D 7H 9S 3H AS, starter: 5S}
  - P1 discard KC, P1 discard 8D, P2 discard 3H, P2 discard AS
  - P1 play JS, P2 play 9S, P1 play 5C, P2 play 7H
  - P1 play 5D, P2 play 2C, P1 play 5H, P2 play 4D
  - expect: {phase: dealing, scores: {P1: 69, P2: 16}}
  - deal: {P1: 2C 2H 4D 4S 3C 3D, P2: AC 2D 4H 5C 4C 5D, starter: 3S}
  - P2 discard 4C, P2 discard 5D, P1 discard 3C, P1 discard 3D
  - P2 play 5C, P1 play 2C, P2 play AC, P1 play 4D, P2 play 2D, P1 play 4S, P2 play 4H, P1 play 2H
  - expect: {phase: dealing, scores: {P1: 109, P2: 25}}
  - deal: {P1: 2C 2D 2H 2S AH 4S, P2: AC 3C 7D 9H 8C 8D, starter: KD}
  - P1 discard AH, P1 discard 4S, P2 discard 8C, P2 discard 8D
  - P1 play 2C, P2 play 3C, P1 play 2D, P2 play 9H, P1 play 2H, P2 play 7D, P1 play 2S, P2 play AC
  # P2 has the last card. P1 shows 12, so the crib's 4 are not counted.
  - expect: {phase: over, scores: {P1: 121, P2: 26}, winners: [P1], legal: []}
---
game: cribbage
about: A match that is played to 120 goes on
finish: false
steps:
  - deal: {P1: 2C 2H 4D 4S 3C 3D, P2: AC 2D 4H 5C 4C 5D, starter: 3S}
  - P2 discard 4C, P2 discard 5D, P1 discard 3C, P1 discard 3D
  - P2 play 5C, P1 play 2C, P2 play AC, P1 play 4D, P2 play 2D, P1 play 4S, P2 play 4H, P1 play 2H
  - expect: {phase: dealing, scores: {P1: 40, P2: 9}}
  - deal: {P1: 5C 5D 5H JS KC 8D, P2: 2C 4D 7H 9S 3H AS, starter: 5S}
  - P1 discard KC, P1 discard 8D, P2 discard 3H, P2 discard AS
  - P1 play JS, P2 play 9S, P1 play 5C, P2 play 7H
  - P1 play 5D, P2 play 2C, P1 play 5H, P2 play 4D
  - expect: {phase: dealing, scores: {P1: 69, P2: 16}}
  - deal: {P1: 2C 2H 4D 4S 3C 3D, P2: AC 2D 4H 5C 4C 5D, starter: 3S}
  - P2 discard 4C, P2 discard 5D, P1 discard 3C, P1 discard 3D
  - P2 play 5C, P1 play 2C, P2 play AC, P1 play 4D, P2 play 2D, P1 play 4S, P2 play 4H, P1 play 2H
  - expect: {phase: dealing, scores: {P1: 109, P2: 25}}
  - deal: {P1: TC JD QH QS AH 4S, P2: AC 3C 7D 9H 8C 8D, starter: KD}
  - P1 discard AH, P1 discard 4S, P2 discard 8C, P2 discard 8D
  - P1 play TC, P2 play 9H, P1 play QH, P2 play AC
  - P1 play JD, P2 play 7D, P1 play QS, P2 play 3C
  # P2 has two goes and 4 in the crib. P1 shows two runs of four, a pair and his nobs.
  - expect: {phase: dealing, scores: {P1: 120, P2: 31}, winners: []}
