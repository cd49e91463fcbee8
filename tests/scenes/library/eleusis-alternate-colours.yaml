scene: Fires - Black follows red, matching or not
rules: [eleusis-alternate-colours]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 9C 6S 8S 9S
  Cy: 3D 10S QS KS
pile: 4H
moves: |
  Bo: 5h
    => Bo +1 Bad card
  Bo: 9c
  Cy: 3d
---
scene: Nearly - A pair of two colours is good either way
rules: [eleusis-alternate-colours]
hands:
  Ann: 3S 4S 5S
  Bo: 4C 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 4c
    == top 4C
