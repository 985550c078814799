game: hearts
about: The queen of spades can't be thrown on the first trick
rules: {passing: false}
steps:
  - deal: {N: 2C, E: QS 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD}
  - N play 2C
  - refuse: E play QS
  - E play KD
  - expect: {turn: S}
