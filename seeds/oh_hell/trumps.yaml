game: oh_hell
about: A seat follows suit if it can, and the upcard's suit is trumps
rules: {players: 3, max_cards: 3}
start: {dealer: P1}
rotate: true
steps:
  - deal: {P1: 2H 3C 4C, P2: AS KD 5H, P3: 2S AH 9C, upcard: 9H}
  - P2 bid 1, P3 bid 1, P1 bid 0
  - P2 play AS
  - refuse: P3 play AH
  - P3 play 2S, P1 play 2H
  - expect: {phase: collecting}
  - expect: {phase: playing, turn: P1, tricks: {P1: 1, P2: 0, P3: 0}}
---
game: oh_hell
about: Trumps may be led at once
rules: {players: 3, max_cards: 3}
start: {dealer: P1}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {P2: AH 2C, upcard: 9H}
  - P2 bid 1, P3 bid 1, P1 bid 0
  - P2 play AH
