format: 1
game: spades
failure:
  law: secrets
  seed: 13
  step: 72
  plant: blind-sees-hand
  expected: North's view to stay the same when cards hidden from it change places
  found: "that then `table.hand` is {AS QS 2S AH JH 4H 9D 8D 2D TC 7C 5C 4C}, not {QS TS 3S 2S JD 7D 6D 2D JC TC 9C 7C 3C}"
rules: {blind_nil: true}
start: {scores: {NS: -30, EW: 83}}
seed: 13
finish: false
steps:
  - deal:
      N: QS TS 3S 2S JD 7D 6D 2D JC TC 9C 7C 3C
      E: AS JS 9S 8S 6S 5S AD KD QD 8D 4D 8C 5C
      S: KS 7S 4S TD 9D 5D 3D AC KC QC 6C 4C 2C
      W: AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H
