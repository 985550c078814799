game: hearts
about: A seat with no clubs may not throw a heart or the queen on the first trick
rules: {passing: false}
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 2C, E: AS QS AH AD KD QD JD TD 9D 8D 7D 6D 5D, S: 3C, W: 4C}
  - N play 2C
  - refuse: E play AH
  - refuse: E play QS
  # There are no trumps.
  - E play AS, S play 3C, W play 4C
  - expect: {turn: W}
---
game: hearts
about: A hand of nothing but point cards may throw any of them
rules: {passing: false}
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 2C, E: QS AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H}
  - N play 2C, E play QS
---
game: hearts
about: With `points_on_first_trick` any card may be thrown
rules: {passing: false, points_on_first_trick: true}
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 2C, E: AS QS AH AD KD QD JD TD 9D 8D 7D 6D 5D, S: 3C, W: 4C}
  - N play 2C, E play QS
---
game: hearts
about: A seat that has a club must still follow with it
rules: {passing: false, points_on_first_trick: true}
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: 2C, E: 3C AH}
  - N play 2C
  - refuse: E play AH
  - E play 3C
