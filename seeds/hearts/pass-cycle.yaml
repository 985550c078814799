game: hearts
about: Deal 1 takes the first word of `pass_cycle`
rules: {pass_cycle: across hold right}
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
  - expect: {turn: W, legal: [play 2C]}
---
game: hearts
about: Deal 2 takes the second, and `hold` is no pass
rules: {pass_cycle: across hold right}
start: {deal: 2, dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AS KS QS, E: 2C 3C 4C, S: AD KD QD, W: AH KH QH}
  - refuse: E pass 2C
  - expect: {turn: E, legal: [play 2C]}
---
game: hearts
about: A cycle of three begins again on deal 4, whoever deals
rules: {pass_cycle: across hold right}
start: {deal: 4, dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AS KS QS, E: 2C 3C 4C, S: AD KD QD, W: AH KH QH}
  - E pass 2C, E pass 3C, E pass 4C
  - S pass AD, S pass KD, S pass QD
  - W pass AH, W pass KH, W pass QH
  - N pass AS, N pass KS, N pass QS
  - expect: {turn: W, legal: [play 2C]}
---
game: hearts
about: The cycle may be a list, of up to eight words with repeats
rules: {pass_cycle: [left, left, hold, left, across, hold, left, right]}
start: {deal: 16, dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AS KS QS, E: 2C 3C 4C, S: AD KD QD, W: AH KH QH}
  - E pass 2C, E pass 3C, E pass 4C
  - S pass AD, S pass KD, S pass QD
  - W pass AH, W pass KH, W pass QH
  - N pass AS, N pass KS, N pass QS
  - expect: {turn: N, legal: [play 2C]}
---
game: hearts
about: One word serves for every deal
rules: {pass_cycle: left}
start: {deal: 4, dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AS KS QS, E: 2C 3C 4C, S: AD KD QD, W: AH KH QH}
  - E pass 2C, E pass 3C, E pass 4C
  - S pass AD, S pass KD, S pass QD
  - W pass AH, W pass KH, W pass QH
  - N pass AS, N pass KS, N pass QS
  - expect: {turn: S, legal: [play 2C]}
---
game: hearts
about: Without `passing` the cycle has no effect
rules: {pass_cycle: left, passing: false}
start: {deal: 1, dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AS KS QS, E: 2C 3C 4C, S: AD KD QD, W: AH KH QH}
  - refuse: E pass 2C
  - expect: {turn: E, legal: [play 2C]}
