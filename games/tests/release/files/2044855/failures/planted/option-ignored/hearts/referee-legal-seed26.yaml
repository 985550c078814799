format: 1
game: hearts
failure:
  law: referee-legal
  cause: {kind: "a list without play _, in playing", detail: hearts, with: [after collecting, "queen_breaks_hearts=true"]}
  seed: 26
  step: 31
  plant: option-ignored
  expected: South to be offered play 5C AC 2D 6D 7H TH QH 2S 4S 8S KS
  found: a list without play 7H TH QH
rules: {passing: false, queen_breaks_hearts: true}
seed: 26
finish: false
steps:
  - deal:
      N: AS 7S 5S AH 6H 8D 7D 5D 4D 9C 7C 6C 3C
      E: 9S 6S 3S JH 8H AD TD 9D KC JC TC 8C 2C
      S: KS QS 8S 4S 2S QH TH 7H 6D 2D AC 5C 4C
      W: JS TS KH 9H 5H 4H 3H 2H KD QD JD 3D QC
  - E play 2C, S play 4C, W play QC, N play 3C
  - W play JS, N play 5S, E play 3S
  - try: S play QS
