format: 1
game: oh_hell
about: Reaches no-trumps
rules: {max_cards: 13}
seed: 6
finish: false
steps:
  - deal:
      P1: QS 3S 2S QH JH TH 3H JD TD 7D 5D 9C 2C
      P2: AS 9S 6S 4S AH 8H KD QD 9D 6D 4D JC 5C
      P3: JS TS 5S 7H 6H 5H 2H AC KC QC 7C 6C 4C
      P4: KS 8S 7S KH 9H 4H AD 8D 3D 2D TC 8C 3C
  - P2 bid 0, P3 bid 0, P4 bid 0, P1 bid 0
  - P2 play 5C, P3 play 4C, P4 play 3C, P1 play 2C
  - P2 play JC, P3 play 6C, P4 play 8C, P1 play 9C
  - P2 play 4D, P3 play 7C, P4 play 2D, P1 play 5D
  - P1 play 7D, P2 play 6D, P3 play QC, P4 play 3D
  - P1 play TD, P2 play 9D, P3 play KC, P4 play 8D
  - P1 play JD, P2 play QD, P3 play AC, P4 play AD
  - P4 play TC, P1 play 3H, P2 play KD, P3 play 2H
  - P4 play 4H, P1 play TH, P2 play 8H, P3 play 5H
  - P1 play JH, P2 play AH, P3 play 6H, P4 play 9H
  - P2 play 4S, P3 play 5S, P4 play 7S, P1 play 2S
  - P4 play KH, P1 play QH, P2 play 6S, P3 play 7H
  - P4 play 8S, P1 play 3S, P2 play 9S, P3 play TS
  - P3 play JS, P4 play KS, P1 play QS, P2 play AS
  - expect: {phase: scoring, scores: {P1: 0, P2: 0, P3: 0, P4: 0}}
