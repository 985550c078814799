format: 1
game: oh_hell
failure:
  law: actions
  seed: 1
  step: 4
  plant: hook-accepted
  expected: "`P1 bid 10`, which is not listed as legal, to be refused"
  found: "that `apply` accepts it"
seed: 1
finish: false
steps:
  - deal:
      P1: 9S 8S 6S 2S 9H 7H 6H JD 7D QC
      P2: JS AH TH 5H QD 4D 3D AC 8C 3C
      P3: QS TS 7S KH 4H 3H 6D JC 9C 6C
      P4: AS 3S QH JH 8H 9D 8D 5D 5C 4C
      upcard: 2C
  - P2 bid 0, P3 bid 0
  - try: P4 bid 0
