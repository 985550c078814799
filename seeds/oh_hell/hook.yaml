game: oh_hell
about: The dealer may not make the bids add up to the hand size
rules: {players: 3, max_cards: 3}
start: {dealer: P1}
seeds: 0..20
finish: false
rotate: true
steps:
  - P2 bid 1, P3 bid 1
  - expect: {turn: P1, legal: [bid 0, bid 2, bid 3]}
  - refuse: P1 bid 1
  - P1 bid 2
---
game: oh_hell
about: Another seat may, and then the dealer cannot bid nothing
rules: {players: 3, max_cards: 3}
start: {dealer: P1}
seeds: 0..20
finish: false
rotate: true
steps:
  - P2 bid 1, P3 bid 2
  - refuse: P1 bid 0
  - P1 bid 1
---
game: oh_hell
about: Once the bids are over the hand size, the dealer is free
rules: {players: 3, max_cards: 3}
start: {dealer: P1}
seeds: 0..20
finish: false
rotate: true
steps:
  - P2 bid 2, P3 bid 2
  - expect: {turn: P1, legal: [bid 0, bid 1, bid 2, bid 3]}
---
game: oh_hell
about: Without `hook` the bids may add up
rules: {players: 3, max_cards: 3, hook: false}
start: {dealer: P1}
seeds: 0..20
finish: false
rotate: true
steps:
  - P2 bid 1, P3 bid 1, P1 bid 1
  - expect: {phase: playing}
