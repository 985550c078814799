game: spades
about: Each seat bids once from the dealer's left, and the dealer's left leads
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {E: 2C}
  - expect: {phase: bidding, turn: E}
  - refuse: N bid 3
  - refuse: E play 2C
  - E bid 13
  - refuse: E bid 4
  # A side's bids may add up to more than thirteen.
  - S bid 0, W bid 13, N bid 4
  - expect: {phase: playing, turn: E}
  - refuse: E bid 1
  - E play 2C
