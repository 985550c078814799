format: 1
game: oh_hell
failure:
  law: ends-by-the-rules
  cause: {kind: "the phase over, found dealing", detail: dealing, with: ["max_cards=1", one-card-deal]}
  seed: 0
  step: 11
  plant: extra-deal
  expected: "the phase: over"
  found: dealing
rules: {players: 3, max_cards: 1}
seed: 0
finish: false
steps:
  - deal: {P1: QS, P2: AD, P3: 4D, upcard: 7H}
  - P2 bid 0, P3 bid 0, P1 bid 0
  - P2 play AD, P3 play 4D
  - try: P1 play QS
