game: starter
about: A seat that can't play draws the top card
rules: {players: 2}
snapshot: true
steps:
  # The cards that aren't named are dealt from the seed. The stock is named from the top.
  - deal: {P1: 2C 3C 4C 5C 6C, P2: KH 2S, upcard: 9H, stock: AD}
  - refuse: P2 play 2S
  - P2 play KH, P1 draw
  - expect: {turn: P2, zones: {hand: {P1: 2C 3C 4C 5C 6C AD}, upcard: KH}}
