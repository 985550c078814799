format: 1
game: oh_hell
failure:
  law: engine-refuses
  cause: {kind: "refusing _ play _ to change nothing, found that a zone went, in playing", detail: that a zone went from name hand owner, with: [action-predicted, after playing, hook-bites]}
  seed: 0
  step: 6
  engine: laws-only
  expected: "refusing `P3 play TH` to change nothing"
  found: "that a zone went from {\"name\":\"hand\",\"owner\":\"P3\",\"cards\":[\"2D\",\"3D\",\"6D\",\"9D\",\"QD\",\"KD\",\"3H\",\"4H\",\"TH\",\"9S\"]} to {\"name\":\"hand\",\"owner\":\"P3\",\"cards\":[\"2D\",\"3D\",\"6D\",\"9D\",\"QD\",\"KD\",\"3H\",\"4H\",\"9S\"]}"
seed: 0
finish: false
steps:
  - deal:
      P1: QS JS 6S 8H 7H 2H AD 4D AC 3C
      P2: TS 4S 2S AH KH QH JH TD 5D 5C
      P3: 9S TH 4H 3H KD QD 9D 6D 3D 2D
      P4: AS 3S 5H JD 8D 7D JC TC 9C 7C
      upcard: 7S
  - P2 bid 0, P3 bid 0, P4 bid 0, P1 bid 0
  - try: P2 play 2S
