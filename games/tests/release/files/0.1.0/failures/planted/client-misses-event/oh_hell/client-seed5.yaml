format: 1
game: oh_hell
failure:
  law: client
  seed: 5
  step: 5
  plant: client-misses-event
  expected: P1's view, kept up from events, to match the engine's
  found: "that in the client's `bids` is PerSeat([None, Some(0), Some(0), Some(0), None, None, None]), not PerSeat([Some(0), Some(0), Some(0), Some(0), None, None, None])"
seed: 5
finish: false
steps:
  - deal:
      P1: TS 9S 3S 8H 7H 6H 4D AC TC 9C
      P2: 6S 2S JH AD 8D 6D 3D JC 6C 3C
      P3: AS JS 8S 7S 5S 4S TH 9D 2D 5C
      P4: KS QS AH KH 3H 2H TD 7D QC 7C
      upcard: QH
  - P2 bid 0, P3 bid 0, P4 bid 0
  - try: P1 bid 0
