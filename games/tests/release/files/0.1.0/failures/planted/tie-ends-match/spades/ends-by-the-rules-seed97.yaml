format: 1
game: spades
failure:
  law: ends-by-the-rules
  seed: 97
  step: 71
  plant: tie-ends-match
  expected: "the phase: dealing"
  found: over
start: {scores: {NS: 760, EW: 760}}
seed: 97
finish: false
steps:
  - deal:
      N: TS 8S 4S 6H 5H 2H AD QD 7D 6D 4D 9C 5C
      E: QS 9S 7S KH TH 7H KD TD 5D KC 7C 6C 2C
      S: KS 5S 2S AH JH 8H 4H 3H JD 8D AC QC 4C
      W: AS JS 6S 3S QH 9H 9D 3D 2D JC TC 8C 3C
  - E bid 0, S bid 13, W bid 13, N bid 0
  - E play 2C, S play 4C, W play 3C, N play 5C
  - N play 2H, E play 7H, S play 3H, W play 9H
  - W play 8C, N play 9C, E play 6C, S play QC
  - S play AC, W play TC, N play 4D, E play 7C
  - S play 8D, W play 2D, N play 6D, E play 5D
  - S play JD, W play 3D, N play 7D, E play TD
  - S play 4H, W play QH, N play 5H, E play TH
  - W play JC, N play QD, E play KC, S play 8H
  - E play KD, S play JH, W play 9D, N play AD
  - N play 6H, E play KH, S play AH, W play 3S
  - W play 6S, N play 4S, E play 7S, S play 2S
  - E play 9S, S play 5S, W play JS, N play 8S
  - W play AS, N play TS, E play QS
  - try: S play KS
