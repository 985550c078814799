format: 1
game: bridge
failure:
  law: referee-events
  cause: {kind: "the event _ by _ is made, found the event _ by", detail: the event _ by _ is down _}
  seed: 8
  step: 73
  plant: result-misannounced
  expected: "the event `2S by S is made` after `N wins trick 13`"
  found: "the event `2S by S is down 1`"
seed: 8
finish: false
steps:
  - deal:
      N: AS KS QS 5S 2S 3H KD 8D 6D 4D AC 3C 2C
      E: 9S QH TH 9H 6H 5H 4H 9D 7D 5D QC 9C 5C
      S: TS 6S 4S AH JH 2H TD 2D KC TC 7C 6C 4C
      W: JS 8S 7S 3S KH 8H 7H AD QD JD 3D JC 8C
  - N pass, E pass, S bid 2S, W pass, N pass, E pass
  - W play 3S, N play QS, E play 9S, S play 4S
  - N play 2C, E play 5C, S play 4C, W play 8C
  - W play 7S, N play 2S, E play 4H, S play 6S
  - W play 3D, N play 4D, E play 7D, S play TD
  - S play AH, W play 7H, N play 3H, E play 5H
  - S play KC, W play JC, N play 3C, E play 9C
  - S play JH, W play 8H, N play AC, E play 6H
  - S play 6C, W play JD, N play 6D, E play QC
  - E play 5D, S play 2D, W play QD, N play 8D
  - W play AD, N play KD, E play 9D, S play 7C
  - W play KH, N play 5S, E play 9H, S play 2H
  - N play KS, E play TH, S play TS, W play 8S
  - N play AS, E play QH, S play TC
  - try: W play JS
