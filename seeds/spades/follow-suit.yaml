game: spades
about: A seat follows suit if it can, and the highest card of that suit wins and leads
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 9D, E: 5D, S: KD AS AH, W: 2D}
  - E bid 3, S bid 3, W bid 3, N bid 3
  - E play 5D
  - refuse: S play AS
  - refuse: S play AH
  - refuse: S play 9D
  - refuse: W play 2D
  - S play KD, W play 2D, N play 9D
  - expect: {phase: collecting, tricks: {S: 0}}
  - expect: {phase: playing, turn: S, tricks: {N: 0, E: 0, S: 1, W: 0}}
