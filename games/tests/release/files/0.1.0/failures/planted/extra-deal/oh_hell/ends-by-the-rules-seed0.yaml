format: 1
game: oh_hell
failure:
  law: ends-by-the-rules
  seed: 0
  step: 659
  plant: extra-deal
  expected: "the phase: over"
  found: dealing
start: {deal: 19}
seed: 0
finish: false
steps:
  - deal:
      P1: 6S AH QD 7D 6D 3D QC 9C 4C 2C
      P2: QS 2S QH TH 9H KD 4D 2D JC TC
      P3: TS 7S 5S JH 7H 4H TD 5D 8C 6C
      P4: JS 9S 8S 4S 8H 5H 2H AD KC 3C
      upcard: AS
  - P4 bid 0, P1 bid 0, P2 bid 0, P3 bid 0
  - P4 play 3C, P1 play 2C, P2 play TC, P3 play 6C
  - P2 play JC, P3 play 8C, P4 play KC, P1 play 4C
  - P4 play AD, P1 play 3D, P2 play 2D, P3 play 5D
  - P4 play 2H, P1 play AH, P2 play 9H, P3 play 4H
  - P1 play 9C, P2 play 4D, P3 play TD, P4 play 5H
  - P1 play QC, P2 play KD, P3 play 7H, P4 play 8H
  - P1 play 6D, P2 play TH, P3 play JH, P4 play 4S
  - P4 play 8S, P1 play 6S, P2 play 2S, P3 play 5S
  - P4 play 9S, P1 play 7D, P2 play QS, P3 play 7S
  - P2 play QH, P3 play TS, P4 play JS
  - try: P1 play QD
