format: 1
game: hearts
failure:
  law: fair-deal
  seed: 0
  step: 80
  plant: same-deal-again
  expected: this deal to differ from the fair deal before it
  found: the same cards in every hand
seed: 0
bots: moon_shooter
