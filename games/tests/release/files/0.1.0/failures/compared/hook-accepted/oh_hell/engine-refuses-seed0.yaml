format: 1
game: oh_hell
failure:
  law: engine-refuses
  seed: 0
  step: 4
  engine: compared
  expected: "the engine to refuse `P1 bid 10`"
  found: that it accepts it
seed: 0
finish: false
steps:
  - deal:
      P1: QS JS 6S 8H 7H 2H AD 4D AC 3C
      P2: TS 4S 2S AH KH QH JH TD 5D 5C
      P3: 9S TH 4H 3H KD QD 9D 6D 3D 2D
      P4: AS 3S 5H JD 8D 7D JC TC 9C 7C
      upcard: 7S
  - P2 bid 0, P3 bid 0
  - try: P4 bid 0
