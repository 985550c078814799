game: gin_rummy
about: The hand is dead with two cards in the stock, unless the seat that drew last knocks
finish: false
rotate: true
steps:
  - deal:
      P1: 2C 3C 4C 5H 6H 7H QC QD 5S KS
      P2: 2D 3S 4D 6S 8D 8S 9D TS KD KC
      upcard: AC
      stock: &stock 5C 6C 7C 8C 9C TC JC AD 3D 5D 6D 7D TD JD AH 2H 3H 4H 8H 9H TH JH KH AS 2S 4S 7S 9S QH JS QS
  - P2 pass, P1 pass
  - &down-to-three >-
    P2 draw, P2 discard 5C, P1 draw, P1 discard 6C, P2 draw, P2 discard 7C, P1 draw, P1 discard 8C,
    P2 draw, P2 discard 9C, P1 draw, P1 discard TC, P2 draw, P2 discard JC, P1 draw, P1 discard AD,
    P2 draw, P2 discard 3D, P1 draw, P1 discard 5D, P2 draw, P2 discard 6D, P1 draw, P1 discard 7D,
    P2 draw, P2 discard TD, P1 draw, P1 discard JD, P2 draw, P2 discard AH, P1 draw, P1 discard 2H,
    P2 draw, P2 discard 3H, P1 draw, P1 discard 4H, P2 draw, P2 discard 8H, P1 draw, P1 discard 9H,
    P2 draw, P2 discard TH, P1 draw, P1 discard JH, P2 draw, P2 discard KH, P1 draw, P1 discard AS,
    P2 draw, P2 discard 2S, P1 draw, P1 discard 4S, P2 draw, P2 discard 7S, P1 draw, P1 discard 9S
  - P2 draw, P2 discard QH
  - expect: {phase: dealing, scores: {P1: 0, P2: 0}, counters: {deal: 2, dealer: P1}}
  - deal: {P1: 2D 3S 4D 6S 8D 8S 9D TS KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: AC, stock: *stock}
  - P2 pass, P1 pass
  - *down-to-three
  - P2 draw, P2 knock KS
  # 70 less 5.
  - expect: {phase: dealing, scores: {P1: 0, P2: 65}}
---
game: gin_rummy
about: With `take_last_discard` the last discard may be taken, but only to knock
rules: {take_last_discard: true}
finish: false
rotate: true
steps:
  - deal: &deal
      P1: 2C 3C 4C 5H 6H 7H QC QD 5S KS
      P2: 2D 3S 4D 6S 8D 8S 9D TS KD KC
      upcard: AC
      stock: 5C 6C 7C 8C 9C TC JC AD 3D 5D 6D 7D TD JD AH 2H 3H 4H 8H 9H TH JH KH AS 2S 4S 7S 9S QH JS QS
  - P2 pass, P1 pass
  - &down-to-three >-
    P2 draw, P2 discard 5C, P1 draw, P1 discard 6C, P2 draw, P2 discard 7C, P1 draw, P1 discard 8C,
    P2 draw, P2 discard 9C, P1 draw, P1 discard TC, P2 draw, P2 discard JC, P1 draw, P1 discard AD,
    P2 draw, P2 discard 3D, P1 draw, P1 discard 5D, P2 draw, P2 discard 6D, P1 draw, P1 discard 7D,
    P2 draw, P2 discard TD, P1 draw, P1 discard JD, P2 draw, P2 discard AH, P1 draw, P1 discard 2H,
    P2 draw, P2 discard 3H, P1 draw, P1 discard 4H, P2 draw, P2 discard 8H, P1 draw, P1 discard 9H,
    P2 draw, P2 discard TH, P1 draw, P1 discard JH, P2 draw, P2 discard KH, P1 draw, P1 discard AS,
    P2 draw, P2 discard 2S, P1 draw, P1 discard 4S, P2 draw, P2 discard 7S, P1 draw, P1 discard 9S
  - P2 draw, P2 discard KC
  - expect: {phase: choosing, turn: P1, legal: [pass]}
  - P1 pass
  - expect: {phase: dealing, scores: {P1: 0, P2: 0}, counters: {deal: 2, dealer: P1}}
  - deal: *deal
  - P2 pass, P1 pass
  - *down-to-three
  - P2 draw, P2 discard QH
  - expect: {phase: choosing, turn: P1, legal: [pass, take]}
  - P1 take
  - expect: {legal: [knock 5S, knock KS]}
  - P1 knock KS
  # 70 less 5.
  - expect: {phase: dealing, scores: {P1: 65, P2: 0}}
---
game: gin_rummy
about: With `next_dealer` the other seat deals after a dead hand
rules: {dead_hand: next_dealer}
finish: false
rotate: true
steps:
  - deal:
      P1: 2C 3C 4C 5H 6H 7H QC QD 5S KS
      P2: 2D 3S 4D 6S 8D 8S 9D TS KD KC
      upcard: AC
      stock: 5C 6C 7C 8C 9C TC JC AD 3D 5D 6D 7D TD JD AH 2H 3H 4H 8H 9H TH JH KH AS 2S 4S 7S 9S QH JS QS
  - P2 pass, P1 pass
  - >-
    P2 draw, P2 discard 5C, P1 draw, P1 discard 6C, P2 draw, P2 discard 7C, P1 draw, P1 discard 8C,
    P2 draw, P2 discard 9C, P1 draw, P1 discard TC, P2 draw, P2 discard JC, P1 draw, P1 discard AD,
    P2 draw, P2 discard 3D, P1 draw, P1 discard 5D, P2 draw, P2 discard 6D, P1 draw, P1 discard 7D,
    P2 draw, P2 discard TD, P1 draw, P1 discard JD, P2 draw, P2 discard AH, P1 draw, P1 discard 2H,
    P2 draw, P2 discard 3H, P1 draw, P1 discard 4H, P2 draw, P2 discard 8H, P1 draw, P1 discard 9H,
    P2 draw, P2 discard TH, P1 draw, P1 discard JH, P2 draw, P2 discard KH, P1 draw, P1 discard AS,
    P2 draw, P2 discard 2S, P1 draw, P1 discard 4S, P2 draw, P2 discard 7S, P1 draw, P1 discard 9S
  - P2 draw, P2 discard QH
  - expect: {phase: dealing, scores: {P1: 0, P2: 0}, counters: {deal: 2, dealer: P2}}
