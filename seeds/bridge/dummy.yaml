game: bridge
about: Dummy's cards are played at dummy's turn and chosen by the declarer
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 3D, E: 2D, S: AD AS, W: KD}
  - N bid 1NT, E pass, S pass, W pass
  - expect: {turn: E, chooser: E}
  - E play 2D
  - expect: {turn: S, chooser: N}
  - refuse: N play 3D
  - refuse: S play AS
  - S play AD
  - expect: {turn: W, chooser: W}
  - W play KD, N play 3D
  - expect: {phase: collecting}
  - expect: {phase: playing, turn: S, chooser: N, tricks: {S: 1}}
