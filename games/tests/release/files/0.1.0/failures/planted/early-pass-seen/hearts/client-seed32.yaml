format: 1
game: hearts
failure:
  law: client
  seed: 32
  step: 2
  plant: early-pass-seen
  expected: South's view, kept up from events, to match the engine's
  found: "that in the client's `table.hand` is {QS 8S 4S AH 6H 5H KD QD TD 5D KC 9C 5C}, not {QS 8S 4S AH 6H 5H KD QD TD 5D KC 9C 7C 5C}"
seed: 32
finish: false
steps:
  - deal:
      N: 7S 5S QH JH 4H 3H AD 8D QC TC 6C 3C 2C
      E: 6S 2S KH TH 9H JD 9D 7D 4D 3D AC JC 7C
      S: QS 8S 4S AH 6H 5H KD QD TD 5D KC 9C 5C
      W: AS KS JS TS 9S 3S 8H 7H 2H 6D 2D 8C 4C
  - try: E pass 7C
