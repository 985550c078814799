game: starter
about: Seats follow suit, and the ace wins
snapshot: true
steps:
  # The cards that aren't named are dealt from the seed.
  - deal: {N: 2H, E: KH, S: AH, W: 3H 2S}
  - E play KH, S play AH
  - refuse: W play 2S
  - W play 3H, N play 2H
  - expect: {turn: S, tricks: {S: 1}}
