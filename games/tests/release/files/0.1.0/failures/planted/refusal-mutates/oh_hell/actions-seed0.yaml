format: 1
game: oh_hell
failure:
  law: actions
  seed: 0
  step: 7
  plant: refusal-mutates
  expected: "refusing `P4 play 7D` to change nothing"
  found: "`table.hands` is PerSeat([{QS JS 6S 8H 7H 2H AD 4D AC 3C}, {TS 4S 2S AH KH QH JH TD 5D}, {9S TH 4H 3H KD QD 9D 6D 3D}, {AS 3S 5H JD 8D JC TC 9C 7C}, {}, {}, {}]), not PerSeat([{QS JS 6S 8H 7H 2H AD 4D AC 3C}, {TS 4S 2S AH KH QH JH TD 5D}, {9S TH 4H 3H KD QD 9D 6D 3D}, {AS 3S 5H JD 8D 7D JC TC 9C 7C}…"
seed: 0
finish: false
steps:
  - deal:
      P1: QS JS 6S 8H 7H 2H AD 4D AC 3C
      P2: TS 4S 2S AH KH QH JH TD 5D 5C
      P3: 9S TH 4H 3H KD QD 9D 6D 3D 2D
      P4: AS 3S 5H JD 8D 7D JC TC 9C 7C
      upcard: 7S
  - P2 bid 0, P3 bid 0, P4 bid 0, P1 bid 0
  - P2 play 5C
  - try: P3 play 2D
