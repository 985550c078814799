game: hearts
about: A heart may be led only after one has been played
rules: {passing: false}
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 2D 2C, E: 2H AD 3D AC, S: AS KS QS JS TS 9S AH KH QH JH TH 9H 3C, W: 4D 4C}
  - N play 2C, E play AC, S play 3C, W play 4C
  - refuse: E play 2H
  - E play AD, S play 9H, W play 4D, N play 2D
  - E play 2H
---
game: hearts
about: A leader with nothing but hearts may lead one
rules: {passing: false}
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 2C, E: AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H AC, S: 3C, W: 4C}
  - N play 2C, E play AC, S play 3C, W play 4C
  - E play 3H
---
game: hearts
about: A leader with only hearts and the queen of spades must lead the queen
rules: {passing: false}
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 2C, E: QS AH KH QH JH TH 9H 8H 7H 6H 5H 4H AC, S: 3C, W: 4C}
  - N play 2C, E play AC, S play 3C, W play 4C
  - expect: {turn: E, legal: [play QS]}
  - refuse: E play 4H
---
game: hearts
about: Without `break_hearts` a heart may be led to any trick but the first
rules: {passing: false, break_hearts: false}
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 3H 2C, E: 2H AD AC, S: 3C, W: 4C}
  - refuse: N play 3H
  - N play 2C, E play AC, S play 3C, W play 4C
  - E play 2H
