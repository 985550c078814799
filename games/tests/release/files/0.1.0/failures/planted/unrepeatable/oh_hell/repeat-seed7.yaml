format: 1
game: oh_hell
failure:
  law: repeat
  seed: 7
  step: 3
  plant: unrepeatable
  expected: the same match when it is played again
  found: that the second time it lists bid 1 0, not bid 0 1
rules: {max_cards: 13, schedule: up, scoring: penalty}
seed: 7
bots: {P1: last, P2: sound, P3: first, P4: sound}
