format: 1
game: oh_hell
failure:
  law: stuck
  seed: 6
  step: 128
  plant: full-pack-stuck
  expected: a legal action for P1
  found: none, in phase dealing
rules: {max_cards: 13}
seed: 6
finish: false
steps:
  - deal:
      P1: QS 3S 2S QH JH TH 3H JD TD 7D 5D 9C 2C
      P2: AS 9S 6S 4S AH 8H KD QD 9D 6D 4D JC 5C
      P3: JS TS 5S 7H 6H 5H 2H AC KC QC 7C 6C 4C
      P4: KS 8S 7S KH 9H 4H AD 8D 3D 2D TC 8C 3C
