game: oh_hell
about: An ordinary last deal, from the bids to the win
rules: {max_cards: 5}
start: {deal: 9, dealer: P1, scores: {P1: 58, P2: 51, P3: 36, P4: 44}}
snapshot: true
steps:
  - deal:
      P1: AS 7H QD 4D 9C
      P2: 8S KH 3H AD 5C
      P3: KS 4S 9D AC JC
      P4: TS QH 6H 2D 3C
      upcard: 5H
  - P2 bid 2, P3 bid 1, P4 bid 1
  - refuse: P1 bid 1
  - P1 bid 2
  - P2 play AD, P3 play 9D, P4 play 2D, P1 play 4D
  - P2 play 5C, P3 play AC, P4 play 3C, P1 play 9C
  - P3 play KS, P4 play TS, P1 play AS, P2 play 8S
  - P1 play QD, P2 play 3H, P3 play 4S, P4 play 6H
  - P4 play QH, P1 play 7H, P2 play KH, P3 play JC
  - expect: {phase: scoring, tricks: {P1: 1, P2: 2, P3: 1, P4: 1}}
  - expect: {phase: over, scores: {P1: 59, P2: 63, P3: 47, P4: 55}, winners: [P2], legal: []}
  - refuse: P3 bid 0
