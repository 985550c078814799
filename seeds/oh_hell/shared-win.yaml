game: oh_hell
about: Equal highest totals share the win
rules: {players: 3, max_cards: 3, schedule: down}
start: {deal: 3, dealer: P1, scores: {P1: 20, P2: 21, P3: 30}}
rotate: true
steps:
  - deal: {P1: AS, P2: KS, P3: QS, upcard: 2C}
  - P2 bid 0, P3 bid 1, P1 bid 1
  - P2 play KS, P3 play QS, P1 play AS
  - expect: {phase: over, scores: {P1: 31, P2: 31, P3: 30}, winners: [P1, P2], legal: []}
  - refuse: P3 bid 0
