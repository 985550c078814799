format: 1
game: oh_hell
failure:
  law: engine-bot
  cause: {kind: "the engine bot to choose a legal action, found bid _, in bidding", detail: bid _, with: [after dealing]}
  seed: 0
  step: 1
  engine: compared
  expected: the engine's bot to choose a legal action
  found: "`bid 17`"
seed: 0
finish: false
steps:
  - deal:
      P1: KS QS 6S TH 9H 4H 7D 5D 8C 2C
      P2: JS 2S AH KH QH AD KD QD 8D TC
      P3: AS TS 9S 3S JH 8H 3H 4D 9C 5C
      P4: 8S 6H 2H JD TD 3D QC 6C 4C 3C
      upcard: 7H
