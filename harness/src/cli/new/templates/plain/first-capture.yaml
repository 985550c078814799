game: starter
about: A card takes every card of its rank
snapshot: true
steps:
  # The cards that aren't named are dealt from the seed.
  - deal: {P2: 7H, P3: KC, table: 7C 7D 2S 9H}
  - refuse: P3 play KC
  - P2 play 7H, P3 play KC
  - expect: {turn: P1, zones: {taken: {P2: 7C 7D 7H}, table: 2S 9H KC}}
