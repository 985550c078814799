game: oh_hell
about: Each seat bids once from the dealer's left, up to the hand size, and the dealer's left leads
rules: {max_cards: 3}
start: {dealer: P1}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {P2: AS}
  - expect: {phase: bidding, turn: P2, legal: [bid 0, bid 1, bid 2, bid 3]}
  - refuse: P1 bid 1
  - refuse: P2 bid 4
  - refuse: P2 play AS
  - P2 bid 3, P3 bid 0, P4 bid 1, P1 bid 2
  - expect: {phase: playing, turn: P2}
  - P2 play AS
