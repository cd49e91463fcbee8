scene: Fires - For matching and for naming
rules: [bartok-queens-and-fives]
hands:
  Ann: QH 5S 3S 4S 5S
  Bo: QH 5D 6S 8S 9S
  Cy: 5H 5C JD 10S QS KS
pile: 5D
moves: |
  Bo: qh
    == top QH
  Cy: 5h
  Ann: qh
  Bo: 5d
  Cy: 5c
    => Cy +1 Bad card
  Cy: jd spades
  Ann: 5s queen of spades
---
scene: Nearly - Black queens and red 5s are themselves
rules: [bartok-queens-and-fives]
hands:
  Ann: 3S 4S 5S
  Bo: QC 5H 6S 8S 9S
  Cy: 10S QS KS
pile: 5D
moves: |
  Bo: qc
    => Bo +1 Bad card
  Bo: 5h
