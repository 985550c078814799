format: 1
game: bridge
failure:
  law: referee-events
  cause: {kind: "the event _ by _ is made with _ over, found the event _ by", detail: the event _ by _ is made with}
  seed: 12
  step: 73
  plant: result-misannounced
  expected: "the event `1H by N is made with 4 over` after `S wins trick 13`"
  found: "the event `1H by N is made with 3 over`"
seed: 12
finish: false
steps:
  - deal:
      N: TS 5S 4S AH KH TH 5H 3H AD KD QD 8D QC
      E: 6S 3S 2S JH 7H 6H 4H 2H TD 7D 2D 4C 2C
      S: AS QS 8S 7S QH 9H 8H 9D AC KC JC 5C 3C
      W: KS JS 9S JD 6D 5D 4D 3D TC 9C 8C 7C 6C
  - N bid 1H, E pass, S pass, W pass
  - E play JH, S play QH, W play 3D, N play 3H
  - S play 9H, W play 4D, N play 5H, E play 2H
  - S play 8H, W play 5D, N play TH, E play 4H
  - N play AH, E play 6H, S play 3C, W play 6C
  - N play QC, E play 2C, S play 5C, W play 7C
  - N play AD, E play 2D, S play 9D, W play 6D
  - N play 8D, E play 7D, S play 7S, W play JD
  - W play 8C, N play QD, E play 4C, S play JC
  - S play KC, W play 9C, N play KD, E play TD
  - S play AC, W play TC, N play KH, E play 7H
  - N play 4S, E play 2S, S play 8S, W play 9S
  - W play JS, N play 5S, E play 3S, S play QS
  - S play AS, W play KS, N play TS
  - try: E play 6S
