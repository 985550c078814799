game: cribbage
about: A jack as the starter gives the dealer 2, and is nobody's nobs
finish: false
rotate: true
steps:
  - deal: {P1: 2S 6C 8D KH 8C KS, P2: 2H 4D 8S QH 4C 6D, starter: JH}
  - P2 discard 4C, P2 discard 6D, P1 discard 8C, P1 discard KS
  - expect: {phase: playing, turn: P2, scores: {P1: 2, P2: 0}}
  - P2 play QH, P1 play KH, P2 play 8S, P1 play 2S
  - P2 play 2H, P1 play 6C, P2 play 4D, P1 play 8D
  # The dealer has two goes, and the hands and the crib are worth nothing.
  - expect: {phase: dealing, scores: {P1: 4, P2: 0}}
---
game: cribbage
about: Without `heels` the jack gives nothing
rules: {heels: false}
finish: false
rotate: true
steps:
  - deal: {P1: 2S 6C 8D KH 8C KS, P2: 2H 4D 8S QH 4C 6D, starter: JH}
  - P2 discard 4C, P2 discard 6D, P1 discard 8C, P1 discard KS
  - expect: {phase: playing, turn: P2, scores: {P1: 0, P2: 0}}
---
game: cribbage
about: His heels win the match before a card is played
start: {dealer: P1, scores: {P1: 119, P2: 120}}
finish: false
rotate: true
steps:
  - deal: {P1: 2S 6C 8D KH 8C KS, P2: 2H 4D 8S QH 4C 6D, starter: JH}
  - P2 discard 4C, P2 discard 6D, P1 discard 8C, P1 discard KS
  - expect: {phase: over, scores: {P1: 121, P2: 120}, winners: [P1], legal: []}
  - refuse: P2 play QH
---
game: cribbage
about: Without `win_by_heels` a dealer who needs 2 gets nothing
rules: {win_by_heels: false}
start: {dealer: P1, scores: {P1: 119, P2: 100}}
finish: false
rotate: true
steps:
  - deal: {P1: 2S 6C 8D KH 8C KS, P2: 2H 4D 8S QH 4C 6D, starter: JH}
  - P2 discard 4C, P2 discard 6D, P1 discard 8C, P1 discard KS
  - expect: {phase: playing, turn: P2, scores: {P1: 119, P2: 100}}
---
game: cribbage
about: Without `win_by_heels` a dealer who needs 3 still gets 2
rules: {win_by_heels: false}
start: {dealer: P1, scores: {P1: 118, P2: 100}}
finish: false
rotate: true
steps:
  - deal: {P1: 2S 6C 8D KH 8C KS, P2: 2H 4D 8S QH 4C 6D, starter: JH}
  - P2 discard 4C, P2 discard 6D, P1 discard 8C, P1 discard KS
  - expect: {phase: playing, turn: P2, scores: {P1: 120, P2: 100}}
