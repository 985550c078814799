format: 1
game: hearts
failure:
  law: secrets
  cause: {kind: "_ view to stay the same when cards hidden from it change places, found that then table hand", detail: that then table hand is _ not _, with: [after passing]}
  seed: 0
  step: 2
  plant: early-pass-seen
  expected: South's view to stay the same when cards hidden from it change places
  found: "that then `table.hand` is {AS 3S 5H QD JD 9D 7D 3D 2D JC TC 9C 7C 2C}, not {AS 3S 5H QD JD 9D 7D 3D 2D JC TC 9C 7C 5C}"
seed: 0
finish: false
steps:
  - deal:
      N: QS JS 6S 4S AH 8H 7H 2H AD TD 4D AC 3C
      E: TS 9S 2S KH QH JH TH 4H 3H KD 6D 5D 5C
      S: AS 3S 5H QD JD 9D 7D 3D 2D JC TC 9C 7C
      W: KS 8S 7S 5S 9H 6H 8D KC QC 8C 6C 4C 2C
  - try: E pass 5C
