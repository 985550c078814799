format: 1
game: hearts
failure:
  law: secrets
  cause: {kind: "_ to learn nothing of where _ and _ lie unseen, found that _ pass _", detail: that _ pass _ is refused with _}
  seed: 1
  step: 1
  plant: refusal-names-holder
  expected: East to learn nothing of where 7D and 8D lie, unseen
  found: "that `E pass 7D` is refused with `N holds that card`, and with the two swapped refused with `S holds that card`"
seed: 1
finish: false
steps:
  - deal:
      N: 9S 8S 6S 2S 9H 7H 6H JD 7D 4D QC 8C 3C
      E: JS TS 7S AH KH TH 5H 4H QD 3D AC 9C 6C
      S: AS QS 3S QH 8H 3H 9D 8D 6D 5D JC 5C 4C
      W: KS 5S 4S JH 2H AD KD TD 2D KC TC 7C 2C
