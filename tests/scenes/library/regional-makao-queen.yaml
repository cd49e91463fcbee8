scene: Fires - On anything, and under anything
rules: [regional-makao-queen]
hands:
  Ann: 3S 4S 5S
  Bo: QC 6S 8S 9S
  Cy: 9D 10S QS KS
pile: 4H
moves: |
  Bo: qc
  Cy: 9d
    == top 9D
---
scene: Nearly - A king must match
rules: [regional-makao-queen]
hands:
  Ann: 3S 4S 5S
  Bo: KC 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: kc
    => Bo +1 Bad card
