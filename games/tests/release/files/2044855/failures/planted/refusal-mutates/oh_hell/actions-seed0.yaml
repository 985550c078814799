format: 1
game: oh_hell
failure:
  law: actions
  cause: {kind: "refusing _ play _ to change nothing, found table hands is PerSeat", detail: table hands is PerSeat _ not _, with: [after playing]}
  seed: 0
  step: 7
  plant: refusal-mutates
  expected: "refusing `P3 play 4H` to change nothing"
  found: "`table.hands` is PerSeat([{KS QS JH TH 6H AD TD 8D QC 4C}, {AS JS 3S 2S AH 4D TC 9C 3C}, {TS 9S 4S QH 9H 8H 7H KC 7C}, {}, {}, {}, {}]), not PerSeat([{KS QS JH TH 6H AD TD 8D QC 4C}, {AS JS 3S 2S AH 4D TC 9C 3C}, {TS 9S 4S QH 9H 8H 7H 4H KC 7C}, {}, {}, {}, {}])"
rules: {players: 3}
seed: 0
finish: false
steps:
  - deal:
      P1: KS QS JH TH 6H AD TD 8D QC 4C
      P2: AS JS 3S 2S AH 4D TC 9C 3C 2C
      P3: TS 9S 4S QH 9H 8H 7H 4H KC 7C
      upcard: 6S
  - P2 bid 0, P3 bid 0, P1 bid 0
  - try: P2 play 2C
