game: spades
about: A spade may not be led before one has been played
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {E: AS 2C}
  - E bid 3, S bid 3, W bid 3, N bid 3
  - refuse: E play AS
  - E play 2C
---
game: spades
about: A leader with nothing but spades may lead one
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {E: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S}
  - E bid 3, S bid 3, W bid 3, N bid 3
  - E play 2S
---
game: spades
about: Without `break_spades` a spade may be led at once
rules: {break_spades: false}
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {E: AS 2C}
  - E bid 3, S bid 3, W bid 3, N bid 3
  - E play AS
