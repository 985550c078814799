game: cribbage
about: Fifteen and 31 score 2 each, and the count may not pass 31
finish: false
rotate: true
steps:
  - deal: {P1: 8D 6S 7S AC 9C 9H, P2: 7C KH 2D 4D 3S QS, starter: TD}
  - P2 discard 3S, P2 discard QS, P1 discard 9C, P1 discard 9H
  - P2 play 7C, P1 play 8D
  - expect: {scores: {P1: 2, P2: 0}}
  - P2 play KH
  - expect: {turn: P1, legal: [play 6S, play AC]}
  - refuse: P1 play 7S
  - P1 play 6S
  - expect: {phase: playing, turn: P2, scores: {P1: 4, P2: 0}, legal: [play 2D, play 4D]}
---
game: cribbage
about: With `go_after_thirty_one` 31 scores 3
rules: {go_after_thirty_one: true}
finish: false
rotate: true
steps:
  - deal: {P1: 8D 6S 7S AC 9C 9H, P2: 7C KH 2D 4D 3S QS, starter: TD}
  - P2 discard 3S, P2 discard QS, P1 discard 9C, P1 discard 9H
  - P2 play 7C, P1 play 8D, P2 play KH, P1 play 6S
  - expect: {phase: playing, turn: P2, scores: {P1: 5, P2: 0}}
