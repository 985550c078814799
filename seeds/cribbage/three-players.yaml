game: cribbage
about: Three players discard one card each, and the crib is dealt its fourth
rules: {players: 3}
finish: false
rotate: true
steps:
  - deal: {P1: JH 9C 8D 3S 7C, P2: TC 9D 2H 4S AH, P3: QD 8C 7H 6S 3D, crib: 5H, starter: KS}
  - P2 discard AH, P3 discard 3D, P1 discard 7C
  - P2 play TC, P3 play QD, P1 play JH
  - expect: {turn: P2, scores: {P1: 4, P2: 0, P3: 0}}
  - P2 play 9D, P3 play 8C, P1 play 9C, P2 play 2H
  - expect: {turn: P1, legal: [play 3S]}
  - P1 play 3S
  - P2 play 4S, P3 play 7H, P1 play 8D, P3 play 6S
  - expect: {phase: showing, scores: {P1: 6, P2: 0, P3: 4}}
  # P2 shows 2, P3 5 and P1 nothing. The crib's five makes two fifteens.
  - expect: {phase: dealing, scores: {P1: 10, P2: 2, P3: 9}}
  - deal: {P3: AC}
  - expect: {phase: discarding, turn: P3}
---
game: cribbage
about: The show goes round from the dealer's left, and stops at the winner
rules: {players: 3}
start: {dealer: P1, scores: {P1: 114, P2: 100, P3: 112}}
finish: false
rotate: true
steps:
  - deal: {P1: JH 9C 8D 3S 7C, P2: TC 9D 2H 4S AH, P3: QD 8C 7H 6S 3D, crib: 5H, starter: KS}
  - P2 discard AH, P3 discard 3D, P1 discard 7C
  - P2 play TC, P3 play QD, P1 play JH
  - P2 play 9D, P3 play 8C, P1 play 9C, P2 play 2H, P1 play 3S
  - P2 play 4S, P3 play 7H, P1 play 8D, P3 play 6S
  - expect: {phase: showing, scores: {P1: 120, P2: 100, P3: 116}}
  - expect: {phase: over, scores: {P1: 120, P2: 102, P3: 121}, winners: [P3], legal: []}
