format: 1
game: oh_hell
rules: {players: 5, max_cards: 3, schedule: up_down, hook: false}
start: {deal: 5, dealer: P5, scores: {P1: 83, P2: 82, P3: 82, P4: 83, P5: 83}}
seed: 4
finish: false
steps:
  - deal: {P1: 5D, P2: 2C, P3: 6S, P4: 7S, P5: 7C, upcard: 8C}
  - P1 bid 0, P2 bid 1, P3 bid 0, P4 bid 0, P5 bid 1
  - P1 play 5D, P2 play 2C, P3 play 6S, P4 play 7S, P5 play 7C
  - expect: {phase: over, scores: {P1: 93, P2: 82, P3: 92, P4: 93, P5: 94}}
