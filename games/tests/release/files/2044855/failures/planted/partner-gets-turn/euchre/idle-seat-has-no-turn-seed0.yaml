format: 1
game: euchre
failure:
  law: idle-seat-has-no-turn
  cause: {kind: "no turn for a seat that sits out, found _ turn, in playing", detail: "_ turn", with: [after discarding]}
  seed: 0
  step: 53
  plant: partner-gets-turn
  expected: no turn for a seat that sits out
  found: West's turn
start: {deal: 3}
seed: 0
finish: false
steps:
  - deal: {N: TH 9H JD TD TC, E: AS QS AD AC JC, S: JS AH KH QD 9D, W: 9S QH JH QC 9C, upcard: KC}
  - W pass, N pass, E order alone
  - try: S discard KC
