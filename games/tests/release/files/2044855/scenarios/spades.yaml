format: 1
game: spades
rules: {target: 1, floor: 0, blind_nil: true, blind_nil_behind: any, nil_bonus: 50, failed_nil_bags: false, min_contract: 4, ten_bonus: 60, jokers: true}
seed: 1
finish: false
steps:
  - deal:
      N: JS TS 8S 4S JH 9H 8H KD 9D 6D KC 9C 4C
      E: KS QS 9S 3S 2S QH 7H 6H AD 5D 3D TC 7C
      S: BJ AS 5S AH TH 5H JD TD 8D 7D QC 6C 5C
      W: LJ 7S 6S KH 4H 3H 2H QD 4D AC JC 8C 3C
  - E look, E bid 2, S look, S bid 3, W look, W bid 3, N look, N bid 2
  - E play AD, S play 7D, W play 4D, N play 6D
  - E play QH, S play AH, W play 2H, N play 8H
  - S play QC, W play AC, N play 4C, E play 7C
  - W play KH, N play 9H, E play 6H, S play 5H
  - W play QD, N play KD, E play 3D, S play 8D
  - N play KC, E play TC, S play 5C, W play 3C
  - N play JH, E play 7H, S play TH, W play 3H
  - N play 9D, E play 5D, S play TD, W play 6S
  - W play LJ, N play 4S, E play 2S, S play BJ
  - S play AS, W play 7S, N play 8S, E play 3S
  - S play 5S, W play 4H, N play TS, E play KS
  - E play QS, S play 6C, W play 8C, N play JS
  - E play 9S, S play JD, W play JC, N play 9C
  - expect: {phase: over, scores: {NS: 51, EW: 52}}
