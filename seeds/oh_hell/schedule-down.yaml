game: oh_hell
about: "`down` starts with the largest hand"
rules: {schedule: down}
steps:
  - refuse: P2 bid 11
  - P2 bid 10
---
game: oh_hell
about: It ends with the one-card deal
rules: {players: 3, max_cards: 3, schedule: down}
start: {deal: 3, dealer: P1}
rotate: true
steps:
  - deal: {P1: AS, P2: KS, P3: QS, upcard: 2C}
  - refuse: P2 bid 2
  - P2 bid 0, P3 bid 1, P1 bid 1
  - P2 play KS, P3 play QS, P1 play AS
  - expect: {phase: over, scores: {P1: 11, P2: 10, P3: 0}, winners: [P1], legal: []}
  - refuse: P3 bid 0
