scene: Fires - Anyone plays or draws at any time
rules: [bartok-free-for-all]
hands:
  Ann: 5H 6H 3S 4S 5S
  Bo: 8H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Ann: 5h
  Ann: 6h
  Cy: draw
  Bo: 8h
    == top 8H
---
scene: Nearly - The card must still fit
rules: [bartok-free-for-all]
hands:
  Ann: 3S 4S 5S
  Bo: 9C 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 9c
    => Bo +1 Bad card
