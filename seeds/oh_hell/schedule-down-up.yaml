game: oh_hell
about: By default the tenth deal has one card
start: {deal: 10}
steps:
  - refuse: P3 bid 2
  - P3 bid 1
---
game: oh_hell
about: The one-card deal is played once, so the eleventh has two
start: {deal: 11}
steps:
  - refuse: P4 bid 3
  - P4 bid 2
---
game: oh_hell
about: The nineteenth has ten again
start: {deal: 19}
steps:
  - refuse: P4 bid 11
  - P4 bid 10
---
game: oh_hell
about: The match ends back at the largest hand
rules: {players: 3, max_cards: 2, schedule: down_up}
start: {deal: 3, dealer: P1}
rotate: true
steps:
  - deal: {P1: AS KS, P2: QS JS, P3: TS 9S, upcard: 2C}
  - P2 bid 0, P3 bid 1, P1 bid 2
  - P2 play QS, P3 play TS, P1 play AS
  - P1 play KS, P2 play JS, P3 play 9S
  - expect: {phase: over, scores: {P1: 12, P2: 10, P3: 0}, winners: [P1], legal: []}
  - refuse: P3 bid 0
