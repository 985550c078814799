format: 1
game: bridge
failure:
  law: secrets
  seed: 2
  step: 11
  plant: dummy-shown-early
  expected: North's view to stay the same when cards hidden from it change places
  found: "that then `dummy` is Some((W, {7S 2S TH 5H 3H 2H 8D 7D 5D QC JC TC 4C})), not Some((W, {JS 8S 7S 6S 2S AH 4H AD 9D 4D 2D KC 7C}))"
start: {deal: 6}
seed: 2
finish: false
steps:
  - deal:
      N: AS 9S 3S KH 9H 8H KD QD JD 3D 6C 5C 2C
      E: 5S 4S QH JH TH 7H 6H 3H 7D 6D AC TC 8C
      S: KS QS TS 5H 2H TD 8D 5D QC JC 9C 4C 3C
      W: JS 8S 7S 6S 2S AH 4H AD 9D 4D 2D KC 7C
  - E bid 2H, S pass, W pass
  - try: N pass
