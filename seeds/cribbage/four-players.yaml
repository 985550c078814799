game: cribbage
about: Four players discard one card each, and partners share a score
rules: {players: 4}
finish: false
rotate: true
steps:
  - deal: {P1: JH 9C 8D 3S 7C, P2: TC 9D 2H 4S AH, P3: QD 8C 7H 6S 3D, P4: KH 5C 5D AS 2C, starter: KS}
  - P2 discard AH, P3 discard 3D, P4 discard 2C, P1 discard 7C
  - P2 play TC, P3 play QD, P4 play KH, P4 play AS
  - P1 play 9C, P2 play 9D, P3 play 8C, P4 play 5C
  - P1 play 8D, P2 play 2H, P3 play 7H, P4 play 5D, P1 play 3S, P2 play 4S
  - P3 play 6S, P1 play JH
  - expect: {phase: showing, scores: {P1P3: 1, P2P4: 10}}
  # P2 shows 2, P3 5, P4 12 and P1 nothing. The crib has 5.
  - expect: {phase: dealing, scores: {P1P3: 11, P2P4: 24}}
---
game: cribbage
about: Without `partners` each of the four scores alone
rules: {players: 4, partners: false}
finish: false
rotate: true
steps:
  - deal: {P1: JH 9C 8D 3S 7C, P2: TC 9D 2H 4S AH, P3: QD 8C 7H 6S 3D, P4: KH 5C 5D AS 2C, starter: KS}
  - P2 discard AH, P3 discard 3D, P4 discard 2C, P1 discard 7C
  - P2 play TC, P3 play QD, P4 play KH, P4 play AS
  - P1 play 9C, P2 play 9D, P3 play 8C, P4 play 5C
  - P1 play 8D, P2 play 2H, P3 play 7H, P4 play 5D, P1 play 3S, P2 play 4S
  - P3 play 6S, P1 play JH
  - expect: {phase: showing, scores: {P1: 1, P2: 6, P3: 0, P4: 4}}
  # P2 shows 2, P3 5, P4 12 and P1 nothing. The crib has 5.
  - expect: {phase: dealing, scores: {P1: 6, P2: 8, P3: 5, P4: 16}}
---
game: cribbage
about: Partners win together
rules: {players: 4}
start: {dealer: P1, scores: {P1P3: 120, P2P4: 119}}
finish: false
rotate: true
steps:
  - deal: {P1: JH 9C 8D 3S 7C, P2: TC 9D 2H 4S AH, P3: QD 8C 7H 6S 3D, P4: KH 5C 5D AS 2C, starter: KS}
  - P2 discard AH, P3 discard 3D, P4 discard 2C, P1 discard 7C
  - P2 play TC, P3 play QD, P4 play KH, P4 play AS
  - expect: {phase: over, scores: {P1P3: 120, P2P4: 121}, winners: [P2P4], legal: []}
