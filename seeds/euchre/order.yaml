game: euchre
about: An order makes the dealer take the upcard and discard, and the dealer's left leads
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AC KC QC TC 9C, E: AH, upcard: 9S}
  - expect: {phase: bidding, turn: E, legal: [pass, order, order alone]}
  - refuse: N order
  - refuse: E call H
  - E pass, S order
  - expect: {phase: discarding, turn: N}
  - expect: {legal: [discard 9S, discard AC, discard KC, discard QC, discard TC, discard 9C]}
  - refuse: E play AH
  - refuse: N discard AH
  - N discard 9C
  - expect: {phase: playing, turn: E}
  - E play AH
