format: 1
game: oh_hell
rules: {players: 5, max_cards: 2, exact_bonus: 3, trumps: rotate}
seed: 1
finish: false
steps:
  - deal: {P1: 8S QC, P2: 6S 6H, P3: 9H 7D, P4: 9S 7H, P5: 2S JD}
  - P2 bid 0, P3 bid 0, P4 bid 1, P5 bid 0, P1 bid 2
  - P2 play 6H, P3 play 9H, P4 play 7H, P5 play JD, P1 play 8S
  - P1 play QC, P2 play 6S, P3 play 7D, P4 play 9S, P5 play 2S
  - deal: {P1: JD, P2: KC, P3: 9C, P4: 6C, P5: 7H}
  - P3 bid 0, P4 bid 0, P5 bid 1, P1 bid 0, P2 bid 1
  - P3 play 9C, P4 play 6C, P5 play 7H, P1 play JD, P2 play KC
  - deal: {P1: JS 9H, P2: 2H 5D, P3: TD 3C, P4: KS AC, P5: AD 8D}
  - P4 bid 1, P5 bid 2, P1 bid 0, P2 bid 0, P3 bid 1
  - P4 play AC, P5 play 8D, P1 play JS, P2 play 5D, P3 play 3C
  - P5 play AD, P1 play 9H, P2 play 2H, P3 play TD, P4 play KS
  - expect: {phase: over, scores: {P1: 7, P2: 6, P3: 6, P4: 7, P5: 12}}
