format: 1
game: bridge
failure:
  law: engine-crash
  cause: {kind: "note run with _ BACKTRACE _ environment variable to display a backtrace, in scoring", detail: "", with: [after bidding, pass-out]}
  seed: 0
  step: 5
  engine: compared
  expected: "an answer to {\"type\":\"act\",\"seat\":\"W\",\"action\":\"pass\"}"
  found: "that it exited with status 101; its standard error ends: thread 'main' (15831) panicked at games/src/bridge/bugs.rs:20:13: | a deal that is scored has a contract | note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"
seed: 0
finish: false
steps:
  - deal:
      N: QS JS 6S 4S AH 8H 7H 2H AD TD 4D AC 3C
      E: TS 9S 2S KH QH JH TH 4H 3H KD 6D 5D 5C
      S: AS 3S 5H QD JD 9D 7D 3D 2D JC TC 9C 7C
      W: KS 8S 7S 5S 9H 6H 8D KC QC 8C 6C 4C 2C
  - N pass, E pass, S pass
  - try: W pass
