format: 1
game: oh_hell
failure:
  law: engine-refuses
  cause: {kind: "the engine to refuse _ bid _, found that it accepts, in bidding", detail: that it accepts, with: [after bidding]}
  seed: 0
  step: 4
  engine: compared
  expected: "the engine to refuse `P1 bid 10`"
  found: that it accepts it
rules: {players: 3}
seed: 0
finish: false
steps:
  - deal:
      P1: KS QS JH TH 6H AD TD 8D QC 4C
      P2: AS JS 3S 2S AH 4D TC 9C 3C 2C
      P3: TS 9S 4S QH 9H 8H 7H 4H KC 7C
      upcard: 6S
  - P2 bid 0
  - try: P3 bid 0
