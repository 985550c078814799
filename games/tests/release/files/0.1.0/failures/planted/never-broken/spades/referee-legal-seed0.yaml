format: 1
game: spades
failure:
  law: referee-legal
  seed: 0
  step: 30
  plant: never-broken
  expected: South to be offered play 7C 9C TC JC 2D 3D 7D 9D JD QD AS
  found: a list without play AS
seed: 0
finish: false
steps:
  - deal:
      N: QS JS 6S 4S AH 8H 7H 2H AD TD 4D AC 3C
      E: TS 9S 2S KH QH JH TH 4H 3H KD 6D 5D 5C
      S: AS 3S 5H QD JD 9D 7D 3D 2D JC TC 9C 7C
      W: KS 8S 7S 5S 9H 6H 8D KC QC 8C 6C 4C 2C
  - E bid 0, S bid 0, W bid 0, N bid 0
  - E play QH, S play 5H, W play 6H, N play 2H
  - E play 3H, S play 3S, W play 9H
  - try: N play 7H
