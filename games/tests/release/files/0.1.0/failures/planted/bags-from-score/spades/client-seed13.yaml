format: 1
game: spades
failure:
  law: client
  seed: 13
  step: 288
  plant: bags-from-score
  expected: North's view, kept up from events, to match the engine's
  found: "that in the client's `bags` is PerSide([0, 9]), not PerSide([8, 9])"
rules: {bag_penalty: 55}
start: {scores: {NS: -138, EW: -17}}
seed: 13
finish: false
steps:
  - deal:
      N: TS 8S 7S 5S TH 8H 3H 2H 9D 3D 8C 5C 2C
      E: AS KS QS JS AH KH QH AD KD QD AC KC QC
      S: 6S 4S 3S JH 9H 7H JD 7D 5D TC 7C 6C 3C
      W: 9S 2S 6H 5H 4H TD 8D 6D 4D 2D JC 9C 4C
  - E bid 10, S bid 0, W bid 1, N bid 0
  - E play QC, S play 3C, W play 4C, N play 2C
  - E play AD, S play 5D, W play 2D, N play 3D
  - E play AC, S play 6C, W play 9C, N play 5C
  - E play KC, S play 7C, W play JC, N play 8C
  - E play QD, S play 7D, W play 4D, N play 9D
  - E play KD, S play JD, W play 6D, N play 2H
  - E play QH, S play 7H, W play 4H, N play 3H
  - E play KH, S play 9H, W play 5H, N play 8H
  - E play AH, S play JH, W play 6H, N play TH
  - E play JS, S play 3S, W play 2S, N play 5S
  - E play QS, S play 4S, W play 9S, N play 7S
  - E play KS, S play 6S, W play 8D, N play 8S
  - E play AS, S play TC, W play TD
  - try: N play TS
