game: spades
about: The lowest spade beats an ace, and a spade may be led once one has been played
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 3D 3C, E: AD AC 4S, S: 2S 3S AH KH QH JH TH 9H 8H 7H 6H 5H 4H, W: 2D 2C}
  - E bid 3, S bid 3, W bid 3, N bid 3
  - refuse: E play 4S
  - E play AD, S play 2S, W play 2D, N play 3D
  - expect: {turn: S, tricks: {S: 1}}
  - S play 3S
---
game: spades
about: A discard wins nothing and does not free the spades
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 3D 3C, E: AD AC 4S, S: 2S 3S AH KH QH JH TH 9H 8H 7H 6H 5H 4H, W: 2D 2C}
  - E bid 3, S bid 3, W bid 3, N bid 3
  - E play AD, S play AH, W play 2D, N play 3D
  - expect: {turn: E, tricks: {E: 1}}
  - refuse: E play 4S
  - E play AC
