format: 1
game: bridge
failure:
  law: engine-crash
  cause: {kind: "note run with _ BACKTRACE _ environment variable to display a backtrace, in bidding", detail: "", with: [after bidding]}
  seed: 3
  step: 1452
  engine: laws-only
  expected: "an answer to {\"type\":\"act\",\"seat\":\"W\",\"action\":\"pass\"}"
  found: "that it exited with status 101; its standard error ends: thread 'main' (23575) panicked at games/src/bridge/bugs.rs:20:13: | a deal that is scored has a contract | note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"
seed: 3
finish: false
steps:
  - deal:
      E: JS 6S 5S KH 9H 6H 2H AD TD 9D KC 9C 7C
      N: QH TH 7H JD 6D 4D 2D AC QC TC 8C 3C 2C
      S: AS QS 9S 8S 4S JH QD 8D 7D 5D 3D JC 4C
      W: KS TS 7S 3S 2S AH 8H 5H 4H 3H KD 6C 5C
  - N pass, E pass, S pass
  - try: W pass
