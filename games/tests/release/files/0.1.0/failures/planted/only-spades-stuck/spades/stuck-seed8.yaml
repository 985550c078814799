format: 1
game: spades
failure:
  law: stuck
  seed: 8
  step: 10
  plant: only-spades-stuck
  expected: a legal action for West
  found: none, in phase playing
seed: 8
finish: false
steps:
  - deal:
      N: KH JH TH 9H AD KD 9D 6D QC JC 4C 3C 2C
      E: 8H 7H 6H 5H 3H 2H QD 4D 3D 2D KC TC 6C
      S: 2S AH QH 4H JD TD 8D 7D 5D 9C 8C 7C 5C
      W: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S AC
  - E bid 0, S bid 0, W bid 0, N bid 0
  - E play 6C, S play 5C, W play AC
  - try: N play 2C
