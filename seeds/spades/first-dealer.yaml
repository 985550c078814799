game: spades
about: North deals first
steps:
  - refuse: N bid 3
  - E bid 3
---
game: spades
about: Without a dealer in `start`, the deal's number says who deals
start: {deal: 7}
steps:
  - refuse: E bid 3
  - W bid 3
