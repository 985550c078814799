game: spades
about: Each seat of a side 100 behind says `blind` or `look` before it may bid
rules: {blind_nil: true}
start: {dealer: N, scores: {NS: 20, EW: 120}}
seeds: 0..20
finish: false
rotate: true
steps:
  - refuse: E blind
  - refuse: E look
  - E bid 3
  - expect: {turn: S, legal: [blind, look]}
  - refuse: S bid 3
  - S look
  - expect: {phase: bidding, turn: S}
  - refuse: S blind
  - refuse: S look
  - S bid 3, W bid 3
  - expect: {turn: N, legal: [blind, look]}
  - N blind
  - expect: {phase: playing, turn: E}
---
game: spades
about: A side 99 behind bids as usual
rules: {blind_nil: true}
start: {dealer: N, scores: {NS: 21, EW: 120}}
seeds: 0..20
finish: false
rotate: true
steps:
  - E bid 3
  - refuse: S blind
  - refuse: S look
  - S bid 3
---
game: spades
about: Without the option nobody bids blind
start: {dealer: N, scores: {EW: 300}}
seeds: 0..20
finish: false
rotate: true
steps:
  - E bid 3
  - refuse: S blind
  - S bid 3
