scene: Fires - The others draw
rules: [regional-pesten-three-all-draw]
hands:
  Ann: 3S 4S 5S
  Bo: 3H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 3h
    == Ann has 4, Bo has 3, Cy has 4
---
scene: Nearly - A 5 deals nothing
rules: [regional-pesten-three-all-draw]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 5h
    == Ann has 3, Cy has 3
