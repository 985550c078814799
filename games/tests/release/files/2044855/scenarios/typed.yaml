# Typed, not recorded: the newest keys and spellings.
game: euchre
about: Zones, and a transcript's lines as steps
start: {dealer: N}
finish: false
steps:
  - deal: {N: 9C TC QC KC AC, E: JH JD AH KH QH, S: 9S TS JS QS KS, upcard: 9H}
  - expect: {zones: {hand: {N: 9C TC QC KC AC}, upcard: 9H}}
  - E order alone
  - N discard 9C
  - E plays JH, S plays 9S
---
game: bridge
about: No verb where the turn leaves no doubt
start: {dealer: N}
finish: false
steps:
  - N 1H
  - expect: {turn: E}
---
game: hearts
rules: {pass_cycle: [left, right], target: 1}
vary: true
bots: near_first
