scene: Fires - As a draw, and as a penalty
rules: [bartok-lonely-card]
hands:
  Ann: 3S 4S 5S
  Bo: 6S 8S 9S
  Cy: 10S QS KS
pile: 5H
stock: 4C KD 4C QD
moves: |
  Bo: draw
    == Bo holds KD
  Bo: oh
    => Bo +1 Talking
    == Bo holds QD
---
scene: Nearly - Another 4 travels alone
rules: [bartok-lonely-card]
hands:
  Ann: 3S 4S 5S
  Bo: 9C 10C
  Cy: 6S 8S 9S
pile: 5H
stock: 4D
moves: |
  Bo: draw
    == Bo has 3
