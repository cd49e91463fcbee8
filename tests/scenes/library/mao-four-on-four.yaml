scene: Fires - One 4 reverses, and the 4 on it does nothing
rules: [mao-four-on-four]
hands:
  Ann: 4C 3S 4S 5S
  Bo: 4H 6S 8S 9S
  Cy: 10S QS KS
pile: 5H
moves: |
  Bo: 4h
    == turn Ann
  Ann: 4c
    == turn Cy
---
scene: Nearly - A 4 on a 4 leaves the direction alone
rules: [mao-four-on-four]
hands:
  Ann: 3S 4S 5S
  Bo: 4C 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 4c
    == turn Cy
