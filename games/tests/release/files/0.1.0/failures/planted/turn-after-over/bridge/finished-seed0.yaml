format: 1
game: bridge
failure:
  law: finished
  seed: 0
  step: 299
  plant: turn-after-over
  expected: no legal action once the match is over
  found: "North is offered `pass`"
start: {games: {NS: 1, EW: 1}}
seed: 0
finish: false
steps:
  - deal:
      N: AS KS 9S 8S 3S TH 6H 3H AD 6D TC 7C 2C
      E: QS 7S 2S JH 9H 8H 5H 2H QD 5D 4D KC QC
      S: 5S 4S QH 7H JD 8D 3D AC JC 9C 6C 5C 3C
      W: JS TS 6S AH KH 4H KD TD 9D 7D 2D 8C 4C
  - N pass, E bid 2D, S double, W redouble, N pass, E pass, S pass
  - S play 3D, W play 2D, N play AD, E play 4D
  - N play 2C, E play QC, S play 3C, W play 4C
  - E play QD, S play 8D, W play 7D, N play 6D
  - E play KC, S play 5C, W play 8C, N play 7C
  - E play 5D, S play JD, W play 9D, N play TC
  - S play 6C, W play TD, N play 3H, E play 2H
  - W play KD, N play 6H, E play 5H, S play 9C
  - W play 4H, N play TH, E play 8H, S play 7H
  - N play 3S, E play 2S, S play 4S, W play 6S
  - W play KH, N play 8S, E play 9H, S play QH
  - W play AH, N play 9S, E play JH, S play JC
  - W play TS, N play KS, E play 7S, S play 5S
  - N play AS, E play QS, S play AC
  - try: W play JS
