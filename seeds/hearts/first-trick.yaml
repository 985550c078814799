game: hearts
about: The two of clubs is led, the others follow suit, and the highest club wins
rules: {passing: false}
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 9C, E: KC, S: 2C AC, W: 5C AD}
  - expect: {turn: S, legal: [play 2C]}
  - refuse: S play AC
  - S play 2C
  - refuse: W play AD
  - W play 5C, N play 9C, E play KC
  - expect: {phase: collecting}
  - expect: {phase: playing, turn: E, tricks: {N: 0, E: 1, S: 0, W: 0}}
