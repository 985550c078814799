game: hearts
about: Deal 1 passes left
start: {deal: 1, dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AS KS QS, E: 2C 3C 4C, S: AD KD QD, W: AH KH QH}
  - E pass 2C, E pass 3C, E pass 4C
  - S pass AD, S pass KD, S pass QD
  - W pass AH, W pass KH, W pass QH
  - N pass AS, N pass KS, N pass QS
  - refuse: E play 2C
  - S play 2C
---
game: hearts
about: Deal 2 passes right
start: {deal: 2, dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AS KS QS, E: 2C 3C 4C, S: AD KD QD, W: AH KH QH}
  - E pass 2C, E pass 3C, E pass 4C
  - S pass AD, S pass KD, S pass QD
  - W pass AH, W pass KH, W pass QH
  - N pass AS, N pass KS, N pass QS
  - refuse: E play 2C
  - N play 2C
---
game: hearts
about: Deal 3 passes across
start: {deal: 3, dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AS KS QS, E: 2C 3C 4C, S: AD KD QD, W: AH KH QH}
  - E pass 2C, E pass 3C, E pass 4C
  - S pass AD, S pass KD, S pass QD
  - W pass AH, W pass KH, W pass QH
  - N pass AS, N pass KS, N pass QS
  - refuse: E play 2C
  - W play 2C
---
game: hearts
about: Deal 4 has no pass
start: {deal: 4, dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AS KS QS, E: 2C 3C 4C, S: AD KD QD, W: AH KH QH}
  - refuse: E pass 2C
  - E play 2C
---
game: hearts
about: Deal 5 passes left again
start: {deal: 5, dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AS KS QS, E: 2C 3C 4C, S: AD KD QD, W: AH KH QH}
  - E pass 2C, E pass 3C, E pass 4C
  - S pass AD, S pass KD, S pass QD
  - W pass AH, W pass KH, W pass QH
  - N pass AS, N pass KS, N pass QS
  - refuse: E play 2C
  - S play 2C
