game: oh_hell
about: Three players start with ten cards each
rules: {players: 3}
steps:
  - refuse: P2 bid 11
  - P2 bid 10
  - P3 bid 1, P1 bid 1
  - expect: {phase: playing, turn: P2}
---
game: oh_hell
about: Four players start with ten cards each
steps:
  - refuse: P2 bid 11
  - P2 bid 10
  - P3 bid 1, P4 bid 1, P1 bid 1
  - expect: {phase: playing, turn: P2}
---
game: oh_hell
about: Five players start with ten cards each
rules: {players: 5}
steps:
  - refuse: P2 bid 11
  - P2 bid 10
  - P3 bid 1, P4 bid 1, P5 bid 1, P1 bid 1
  - expect: {phase: playing, turn: P2}
---
game: oh_hell
about: Six players start with eight cards each
rules: {players: 6}
steps:
  - refuse: P2 bid 9
  - P2 bid 8
  - P3 bid 1, P4 bid 1, P5 bid 1, P6 bid 1, P1 bid 1
  - expect: {phase: playing, turn: P2}
---
game: oh_hell
about: Seven players start with seven cards each
rules: {players: 7}
steps:
  - refuse: P2 bid 8
  - P2 bid 7
  - P3 bid 1, P4 bid 1, P5 bid 1, P6 bid 1, P7 bid 1, P1 bid 1
  - expect: {phase: playing, turn: P2}
