# Typed, not recorded. Between them these use every key, step and `expect` key, and most spellings.
format: 1
game: euchre
about: An ordinary last deal, from every seat
rules: {stick_the_dealer: no, target: "10"}
start: {deal: 13, dealer: North, scores: {N-S: 8, East/West: 7}}
seed: 5
rotate: true
snapshot: true
finish: false
steps:
  - deal:
      N: AS 10H QD 9D KC
      E: K♠, ♥Q, AD, TC, 9C
      S: [9S, JH, AH, JD, QC]
      W: QS TS 9H KD AC
      upcard: KH
  - expect: {phase: bidding, turn: E, chooser: E, legal: [pass, order, order alone], winners: []}
  - refuse: S pass
  - try: E call hearts
  - try: E pass
  - South order
  - N discard KC
  - E play AD, S play AH, W play KD, N play 9D
  - expect: {counters: {dealer: N, tricks: {S: 1}}}
  - S play JH, W play 9H, N play TH, E play QH
  - S play QC, W play AC, N play KH, E play 9C
  - N play QD, E play TC, S play 9S, W play TS
  - N play AS, E play KS, S play JD, W play QS
  - expect: {phase: scoring, tricks: {N: 2, E: 0, S: 3, W: 0}}
  - expect: {phase: over, turn: none, scores: {NS: 10, EW: 7}, winners: [NS], legal: []}
---
game: Bridge
about: A partial deal, with synonyms and dummy's turn
rules: {scoring: rubber}
start: {dealer: N, games: {NS: 1}, part_scores: {EW: 60}}
seeds: 0..3
finish: off
steps:
  - deal: {N: 3D, E: 2D, S: AD AS, W: KD}
  - N bid 1N, E X, S XX, W pass, N pass
  - E pass
  - E play 2D
  - expect: {turn: S, chooser: N}
---
game: spades
about: Bots by seat finish a skewed match
rules: {target: 100, floor: none}
start: {bags: {NS: 9}}
bots: {N: sound, E: sound, S: nil_bidder, W: sandbagger}
skew: 50
finish: yes
steps:
  - E bid nil
  - expect: {log: [E bids nil]}
---
game: Oh Hell
about: The seed chooses what is left open
rules: {players: 3, max_cards: 2}
start: {deal: 1, scores: {P1: 1, P2: 2, P3: 3}}
vary: on
bots: sound
---
game: oh-hell
failure: {law: actions, seed: 3, step: 4, plant: hook-accepted, expected: a refusal, found: none}
rules: {players: 3, max_cards: 1}
finish: false
steps:
  - deal: {P1: AS, P2: KS, P3: QS, upcard: 2C}
  - P2 bid 0
---
