format: 1
game: bridge
failure:
  law: engine-scores
  cause: {kind: a total too low, detail: by 400, with: [game-of-exactly-100, "scoring=chicago"]}
  seed: 3
  step: 292
  engine: compared
  expected: "a total of 600 for EW (misdeal's answer)"
  found: "200 (the engine's)"
rules: {scoring: chicago}
start: {deal: 4}
seed: 3
finish: false
steps:
  - deal:
      N: 8S 4S TH 9H 8H 7H JD 9D 8D AC KC 8C 3C
      E: AS TS 5S AH QH JH 5H 4H KD 7D 6D 3D 2C
      S: QS JS 9S 6S 2S 6H TD 5D 4D JC 6C 5C 4C
      W: KS 7S 3S KH 3H 2H AD QD 2D QC TC 9C 7C
  - W pass, N pass, E bid 3NT, S pass, W pass, N pass
  - S play QS, W play KS, N play 4S, E play 5S
  - W play AD, N play 8D, E play 3D, S play 4D
  - W play KH, N play 7H, E play 4H, S play 6H
  - W play QD, N play 9D, E play 6D, S play 5D
  - W play QC, N play AC, E play 2C, S play 4C
  - N play KC, E play 5H, S play 5C, W play 7C
  - N play JD, E play 7D, S play TD, W play 2D
  - N play 3C, E play KD, S play 6C, W play 9C
  - W play TC, N play 8C, E play JH, S play JC
  - S play 2S, W play 3S, N play 8S, E play TS
  - E play QH, S play 6S, W play 2H, N play 8H
  - E play AH, S play 9S, W play 3H, N play 9H
  - E play AS, S play JS, W play 7S
  - try: N play TH
