scene: Fires - A 6 is too high
rules: [regional-pesten-five-or-lower]
hands:
  Ann: 3S 4S 5S
  Bo: 6H 6S 8S 9S
  Cy: 10S QS KS
pile: 5H
moves: |
  Bo: 6h
    => Bo +1 Bad card
---
scene: Nearly - A 5 and a 4 are not
rules: [regional-pesten-five-or-lower]
hands:
  Ann: 9C 3S 4S 5S
  Bo: 5C 6S 8S 9S
  Cy: 4C 10S QS KS
pile: 5H
moves: |
  Bo: 5c
  Cy: 4c
  Ann: 9c
