format: 1
game: spades
about: Reaches big-joker-takes-little
rules: {jokers: true}
seed: 3
finish: false
steps:
  - deal:
      N: TS 8S 5S 2S 7H 5H 2H JD 9D 8D 3D 4C 3C
      E: AS JS 9S 6S 3S 8H 6H 4H 3H AD 6D KC QC
      S: BJ KS 7S 4S AH QH 9H TD 7D 4D AC TC 9C
      W: LJ QS KH JH TH KD QD 5D JC 8C 7C 6C 5C
  - E bid 0, S bid 0, W bid 0, N bid 0
  - E play 8H, S play AH, W play KH, N play 5H
  - S play 9H, W play JH, N play 2H, E play 6H
  - W play TH, N play 7H, E play 4H, S play QH
  - S play TD, W play 5D, N play 3D, E play AD
  - E play 3H, S play BJ, W play LJ, N play 3C
  - expect: {phase: collecting, scores: {NS: 0, EW: 0}}
