game: hearts
about: The queen of spades does not free the hearts
rules: {passing: false}
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 2D 2C, E: 2H AD 3D AC, S: AS KS QS JS TS 9S AH KH QH JH TH 9H 3C, W: 4D 4C}
  - N play 2C, E play AC, S play 3C, W play 4C
  - E play AD, S play QS, W play 4D, N play 2D
  - refuse: E play 2H
  - E play 3D
---
game: hearts
about: With `queen_breaks_hearts` it does
rules: {passing: false, queen_breaks_hearts: true}
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 2D 2C, E: 2H AD 3D AC, S: AS KS QS JS TS 9S AH KH QH JH TH 9H 3C, W: 4D 4C}
  - N play 2C, E play AC, S play 3C, W play 4C
  - refuse: E play 2H
  - E play AD, S play QS, W play 4D, N play 2D
  - E play 2H
