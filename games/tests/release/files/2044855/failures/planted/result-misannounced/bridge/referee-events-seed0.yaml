format: 1
game: bridge
failure:
  law: referee-events
  cause: {kind: "the event _ by _ is made with _ over, found the event _ by", detail: the event _ by _ is made}
  seed: 0
  step: 73
  plant: result-misannounced
  expected: "the event `2D by S is made with 1 over` after `S wins trick 13`"
  found: "the event `2D by S is made`"
seed: 0
finish: false
steps:
  - deal:
      N: QS JS 6S 4S AH 8H 7H 2H AD TD 4D AC 3C
      E: TS 9S 2S KH QH JH TH 4H 3H KD 6D 5D 5C
      S: AS 3S 5H QD JD 9D 7D 3D 2D JC TC 9C 7C
      W: KS 8S 7S 5S 9H 6H 8D KC QC 8C 6C 4C 2C
  - N pass, E pass, S bid 2D, W pass, N pass, E pass
  - W play 8D, N play 4D, E play 5D, S play 2D
  - W play 2C, N play 3C, E play 5C, S play 7C
  - S play QD, W play 4C, N play TD, E play 6D
  - S play JD, W play 5S, N play AD, E play KD
  - N play 2H, E play 3H, S play 5H, W play 6H
  - W play 6C, N play AC, E play 2S, S play 9C
  - N play 4S, E play 9S, S play 3S, W play 7S
  - E play 4H, S play TC, W play 9H, N play 7H
  - W play 8C, N play 8H, E play TH, S play JC
  - S play 3D, W play QC, N play AH, E play JH
  - S play 7D, W play KC, N play 6S, E play QH
  - S play 9D, W play 8S, N play JS, E play KH
  - S play AS, W play KS, N play QS
  - try: E play TS
