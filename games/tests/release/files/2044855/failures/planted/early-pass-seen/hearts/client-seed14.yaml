format: 1
game: hearts
failure:
  law: client
  cause: {kind: "_ view kept up from events to match the engine, found that in the client", detail: that in the client view table hand is, with: [after passing]}
  seed: 14
  step: 2
  plant: early-pass-seen
  expected: South's view, kept up from events, to match the engine's
  found: "that in the client's view `table.hand` is {AS QS JS 9S 7S 5S 4S 2H AD KD QD 9D 9C}, not {AS QS JS 9S 7S 5S 4S 2H AD KD QD 9D 9C 4C}"
seed: 14
finish: false
steps:
  - deal:
      N: 8S 6S 2S KH QH TH 3H 8D 6D 4D 6C 5C 2C
      E: KS 3S JH 7H 5H 7D 5D KC QC JC TC 8C 4C
      S: AS QS JS 9S 7S 5S 4S 2H AD KD QD 9D 9C
      W: TS AH 9H 8H 6H 4H JD TD 3D 2D AC 7C 3C
  - try: E pass 4C
