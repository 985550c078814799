format: 1
game: oh_hell
failure:
  law: fresh-deal
  cause: {kind: "the deal to go same in a new match from _ dealer _ scores _, found that there scores went", detail: that there scores went from _ to _}
  seed: 0
  step: 16
  engine: compared
  expected: "the deal to go the same in a new match from {deal: 2, dealer: P2, scores: {P1: 1, P2: 1, P3: 10}}"
  found: "that there `scores` went from {\"P1\":1,\"P2\":1,\"P3\":10} to {\"P1\":0,\"P2\":0,\"P3\":0}"
rules: {players: 3, max_cards: 2}
seed: 0
finish: false
steps:
  - deal: {P1: QS AD, P2: 4D 3C, P3: 8H 7H, upcard: 6S}
  - P2 bid 0, P3 bid 0, P1 bid 0
  - P2 play 3C, P3 play 7H, P1 play AD
  - P2 play 4D, P3 play 8H
  - try: P1 play QS
