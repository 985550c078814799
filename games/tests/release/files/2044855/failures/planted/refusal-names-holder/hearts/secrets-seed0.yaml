format: 1
game: hearts
failure:
  law: secrets
  cause: {kind: "_ to learn nothing of where _ and _ lie unseen, found that _ play _", detail: that _ play _ is refused with _}
  seed: 0
  step: 1
  plant: refusal-names-holder
  expected: East to learn nothing of where 7H and 9H lie, unseen
  found: "that `E play 9H` is refused with `W holds that card`, and with the two swapped refused with `N holds that card`"
seed: 0
finish: false
steps:
  - deal:
      N: QS JS 6S 4S AH 8H 7H 2H AD TD 4D AC 3C
      E: TS 9S 2S KH QH JH TH 4H 3H KD 6D 5D 5C
      S: AS 3S 5H QD JD 9D 7D 3D 2D JC TC 9C 7C
      W: KS 8S 7S 5S 9H 6H 8D KC QC 8C 6C 4C 2C
