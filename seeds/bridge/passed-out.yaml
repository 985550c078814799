game: bridge
about: In a rubber a passed-out deal scores nothing, and the deal passes left
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - N pass, E pass, S pass, W pass
  - expect: {phase: scoring}
  - expect: {phase: dealing, scores: {NS: 0, EW: 0}, winners: []}
  - refuse: N pass
  - E pass
---
game: bridge
about: In Chicago the same dealer deals it again, so even the fourth deal does not end the match
rules: {scoring: chicago}
start: {deal: 4, dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - N pass, E pass, S pass, W pass
  - expect: {phase: dealing, scores: {NS: 0, EW: 0}, winners: []}
  - refuse: E pass
  - N pass
---
game: bridge
about: In duplicate it uses up the board
rules: {scoring: duplicate}
seeds: 0..20
finish: false
steps:
  - N pass, E pass, S pass, W pass
  - expect: {phase: dealing, scores: {NS: 0, EW: 0}, winners: []}
  - refuse: N pass
  - E pass
