scene: Fires - Plays, draws and skips all go two seats at a time
rules: [mao-step-size]
hands:
  Ann: 3S 4S 5S
  Bo: 6H AH 6S 8S 9S
  Cy: 9H 10S QS KS
  Di: 3C 4C 5C
  Ed: 6C 8C 9C
pile: 4H
moves: |
  Bo: 6h
  Cy: 9h two
    == turn Ed
  Ed: draw
    == turn Bo
  Bo: ah
    == turn Ann
---
scene: Nearly - The third card falls
rules: [mao-step-size]
hands:
  Ann: 3S 4S 5S
  Bo: 6H 6S 8S 9S
  Cy: 5H 10S QS KS
  Di: 3C 4C 5C
  Ed: 6C 8C 9C
pile: 4H
moves: |
  Bo: 6h
  Cy: 5h
    == turn Di
