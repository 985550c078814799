format: 1
game: spades
failure:
  law: engine-scores
  cause: {kind: a total too low, detail: by 100, with: [nil-failed]}
  seed: 5
  step: 142
  engine: compared
  expected: "a total of -271 for EW (misdeal's answer)"
  found: "-371 (the engine's)"
start: {scores: {NS: -100, EW: -77}}
seed: 5
finish: false
steps:
  - deal:
      N: QS 4S AH JH 7H 5H 4H 3H 8D 7D 9C 5C 4C
      E: AS JS 6S 5S 3S 9H QD JD 9D 6D 3D TC 7C
      S: KS TS 2S QH 8H AD KD AC KC QC 8C 6C 2C
      W: 9S 8S 7S KH TH 6H 2H TD 5D 4D 2D JC 3C
  - E bid 0, S bid 0, W bid 0, N bid 0
  - E play 7C, S play 2C, W play 3C, N play 4C
  - E play TC, S play 6C, W play JC, N play 5C
  - W play 2D, N play 7D, E play 3D, S play KD
  - S play 8C, W play 4D, N play 9C, E play 6D
  - N play 8D, E play 9D, S play AD, W play 5D
  - S play QC, W play TD, N play 3H, E play JD
  - S play KC, W play 2H, N play 4H, E play QD
  - S play AC, W play 6H, N play 5H, E play 9H
  - S play 8H, W play TH, N play 7H, E play 3S
  - E play 5S, S play 2S, W play 7S, N play 4S
  - W play KH, N play JH, E play 6S, S play QH
  - E play JS, S play TS, W play 8S, N play QS
  - N play AH, E play AS, S play KS
  - try: W play 9S
