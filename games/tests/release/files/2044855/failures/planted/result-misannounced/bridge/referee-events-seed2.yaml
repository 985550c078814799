format: 1
game: bridge
failure:
  law: referee-events
  cause: {kind: "the event _ by _ is down _, found the event _ by", detail: the event _ by _ is down _}
  seed: 2
  step: 73
  plant: result-misannounced
  expected: "the event `1D by N is down 1` after `E wins trick 13`"
  found: "the event `1D by N is down 2`"
seed: 2
finish: false
steps:
  - deal:
      N: AS 9S 3S KH 9H 8H KD QD JD 3D 6C 5C 2C
      E: 5S 4S QH JH TH 7H 6H 3H 7D 6D AC TC 8C
      S: KS QS TS 5H 2H TD 8D 5D QC JC 9C 4C 3C
      W: JS 8S 7S 6S 2S AH 4H AD 9D 4D 2D KC 7C
  - N bid 1D, E pass, S pass, W pass
  - E play 7D, S play 5D, W play 2D, N play 3D
  - E play 8C, S play 3C, W play 7C, N play 2C
  - E play 3H, S play 2H, W play 4H, N play 8H
  - N play JD, E play 6D, S play 8D, W play 4D
  - N play AS, E play 4S, S play TS, W play 2S
  - N play KH, E play 6H, S play 5H, W play AH
  - W play KC, N play 5C, E play TC, S play 4C
  - W play 9D, N play QD, E play AC, S play TD
  - N play 6C, E play 7H, S play 9C, W play AD
  - W play 6S, N play 3S, E play 5S, S play QS
  - S play JC, W play 7S, N play KD, E play TH
  - N play 9H, E play JH, S play QC, W play 8S
  - E play QH, S play KS, W play JS
  - try: N play 9S
