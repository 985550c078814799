game: gin_rummy
about: The defender lays off the fourth card of a set
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS QS KD KC 9D, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: QH}
  - P2 take, P2 knock KS
  # QS goes on the queens: 29 less 5.
  - expect: {phase: dealing, scores: {P1: 0, P2: 24}}
---
game: gin_rummy
about: A card that is laid off on a run makes room for the next, at either end
finish: false
rotate: true
steps:
  - deal: {P1: 8H 9H TH 4H 3H 2D 4D KD KC 9D, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: QH}
  - P2 take, P2 knock KS
  # All five hearts go on 5H 6H 7H: 35 less 5.
  - expect: {phase: dealing, scores: {P1: 0, P2: 30}}
---
game: gin_rummy
about: The defender breaks up a meld whose cards do more good laid off
finish: false
rotate: true
steps:
  - deal: {P1: 5C 5H 5S 6C 6H 9D TD JD KD KC, P2: 2C 3C 4C 2H 3H 4H QC QD AS KS, upcard: QH}
  - P2 take, P2 knock KS
  # The set of fives would leave both sixes. Laying off leaves 5S and the kings: 25 less 1.
  - expect: {phase: dealing, scores: {P1: 0, P2: 24}}
---
game: gin_rummy
about: Nothing is laid off on the knocker's deadwood, and the knocker lays nothing off
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS AH KD KC 9D, P2: 2C 3C 4C 5C QC QD QS AD AS KS, upcard: QH}
  - P2 take, P2 knock KS
  # AH doesn't join the two aces, nor AD the diamonds: 30 less 2.
  - expect: {phase: dealing, scores: {P1: 0, P2: 28}}
---
game: gin_rummy
about: Nothing is laid off on gin
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS AC 8H KD KC, P2: 2C 3C 4C 5H 6H 7H QC QD QS KS, upcard: QH}
  - P2 take, P2 knock KS
  # AC and 8H count with the kings: 29 and 25.
  - expect: {phase: dealing, scores: {P1: 0, P2: 54}}
---
game: gin_rummy
about: Of two equally good arrangements, the knocker gets the one that leaves the defender most
finish: false
rotate: true
steps:
  - deal: {P1: 8H KD KC 9S TS JS 2C 3C 4C 5C, P2: 7C 7D 7S 5H 6H 4H AC 2D AS KS, upcard: 7H}
  - P2 take, P2 knock KS
  # 7H goes in the set, so 8H can't be laid off: 28 less 4.
  - expect: {phase: dealing, scores: {P1: 0, P2: 24}}
---
game: gin_rummy
about: Without `laying_off` the defender only melds
rules: {laying_off: false}
finish: false
rotate: true
steps:
  - deal: {P1: 2D 3D 4D 8S 9S TS QS KD KC 9D, P2: 2C 3C 4C 5H 6H 7H QC QD 5S KS, upcard: QH}
  - P2 take, P2 knock KS
  # QS counts: 39 less 5.
  - expect: {phase: dealing, scores: {P1: 0, P2: 34}}
