game: euchre
about: The left bower follows trumps and beats the ace, and the right bower beats it
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AD KD QD TD 9D, E: AS KS AH KH QH, S: JC AC KC QC TC, W: JS TS JH TH 9H, upcard: 9S}
  - E order
  - N discard 9S
  - E play AS
  - expect: {turn: S, legal: [play JC]}
  - refuse: S play AC
  - S play JC, W play JS, N play 9D
  - expect: {turn: W, tricks: {W: 1}}
---
game: euchre
about: The left bower is not of its printed suit, so it may trump that suit
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AD KD QD TD 9D, E: AC KC AH KH QH, S: JC JH TH 9H JD, W: AS KS QS JS TS, upcard: 9S}
  - E order
  - N discard 9S
  - E play AC
  - expect: {turn: S, legal: [play JC, play JH, play TH, play 9H, play JD]}
  - S play JC, W play AS, N play 9D
  - expect: {turn: S, tricks: {S: 1}}
---
game: euchre
about: Leading the left bower leads trumps
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AD KD QD TD 9D, E: JC, S: TS AC, upcard: 9S}
  - E order
  - N discard 9S
  - E play JC
  - refuse: S play AC
  - S play TS
---
game: euchre
about: The left bower cannot follow its printed suit
start: {dealer: N}
seeds: 0..20
finish: false
rotate: true
steps:
  - deal: {N: AD KD QD TD 9D, E: AC, S: JC 9C, upcard: 9S}
  - E order
  - N discard 9S
  - E play AC
  - refuse: S play JC
  - S play 9C
