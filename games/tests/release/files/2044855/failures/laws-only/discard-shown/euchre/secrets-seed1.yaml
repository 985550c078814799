format: 1
game: euchre
failure:
  law: secrets
  cause: {kind: "_ to learn nothing of where _ and _ lie unseen, found that its view told", detail: that its view told _ is _ discards, with: [action-predicted]}
  seed: 1
  step: 29
  engine: laws-only
  expected: North to learn nothing of where TC and 9C lie, unseen
  found: "that its `view/told/7` is \"E discards TC\", and with the two swapped \"E discards 9C\""
seed: 1
bots: engine
