game: starter
about: A seat that can't play draws the top card
steps:
  # The cards that aren't named are dealt from the seed. The stock is named from the top.
  - deal: {P2: KH 2S, P3: 2C 3C 4C 5C 6C, table: 9H, stock: AD}
  - refuse: P2 play 2S
  - P2 play KH, P3 draw
  - expect: {turn: P1, zones: {hand: {P3: 2C 3C 4C 5C 6C AD}, table: 9H KH}}
