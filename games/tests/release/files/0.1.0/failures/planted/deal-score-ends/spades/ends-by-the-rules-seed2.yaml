format: 1
game: spades
failure:
  law: ends-by-the-rules
  seed: 2
  step: 71
  plant: deal-score-ends
  expected: "the phase: over"
  found: dealing
start: {scores: {NS: 760, EW: 760}}
seed: 2
finish: false
steps:
  - deal:
      N: AS 9S 3S KH 9H 8H KD QD JD 3D 6C 5C 2C
      E: 5S 4S QH JH TH 7H 6H 3H 7D 6D AC TC 8C
      S: KS QS TS 5H 2H TD 8D 5D QC JC 9C 4C 3C
      W: JS 8S 7S 6S 2S AH 4H AD 9D 4D 2D KC 7C
  - E bid 0, S bid 0, W bid 0, N bid 0
  - E play 8C, S play 3C, W play 7C, N play 2C
  - E play TC, S play 4C, W play KC, N play 5C
  - W play 2D, N play 3D, E play 6D, S play 5D
  - E play AC, S play 9C, W play 4D, N play 6C
  - E play 7D, S play 8D, W play 9D, N play JD
  - N play QD, E play 3H, S play TD, W play AD
  - W play 4H, N play 8H, E play 6H, S play 2H
  - N play KD, E play 7H, S play JC, W play AH
  - N play 9H, E play TH, S play 5H, W play 2S
  - W play 6S, N play 3S, E play 4S, S play TS
  - S play QC, W play 7S, N play KH, E play JH
  - W play 8S, N play 9S, E play 5S, S play QS
  - S play KS, W play JS, N play AS
  - try: E play QH
