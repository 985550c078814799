format: 1
game: hearts
failure:
  law: fresh-deal
  cause: {kind: "the state between deals to equal a new match from deal _ dealer _ scores _, found that broken is true", detail: that broken is true not false}
  seed: 0
  step: 79
  plant: broken-carries-over
  expected: "the state between deals to equal a new match from {deal: 2, dealer: E, scores: {N: 3, E: 4, S: 14, W: 5}}"
  found: "that `broken` is true, not false"
seed: 0
finish: false
steps:
  - deal:
      N: QS JS 6S 4S AH 8H 7H 2H AD TD 4D AC 3C
      E: TS 9S 2S KH QH JH TH 4H 3H KD 6D 5D 5C
      S: AS 3S 5H QD JD 9D 7D 3D 2D JC TC 9C 7C
      W: KS 8S 7S 5S 9H 6H 8D KC QC 8C 6C 4C 2C
  - E pass 5C, E pass 5D, E pass 6D, S pass 7C, S pass 9C, S pass TC, W pass 2C, W pass 4C
  - W pass 6C, N pass 3C, N pass AC, N pass 4D
  - N play 2C, E play 3C, S play 5C, W play 7C
  - W play 8C, N play 4C, E play AC, S play JC
  - E play 4D, S play 2D, W play 8D, N play TD
  - N play 6C, E play KD, S play 3D, W play 9C
  - W play TC, N play AD, E play 3H, S play 5D
  - W play QC, N play 2H, E play 4H, S play 6D
  - W play KC, N play 7H, E play TH, S play 7D
  - W play 6H, N play 8H, E play JH, S play 5H
  - E play QH, S play 9D, W play 9H, N play AH
  - N play 4S, E play 2S, S play 3S, W play 5S
  - W play 7S, N play 6S, E play 9S, S play AS
  - S play JD, W play 8S, N play JS, E play KH
  - S play QD, W play KS, N play QS
  - try: E play TS
