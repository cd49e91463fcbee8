scene: Fires - South, until a 2 has turned play round
rules: [mao-compass]
hands:
  Ann: 3S 4S 5S
  Bo: 6H 8H 6S 8S 9S
  Cy: 2H 10S QS KS
pile: 4H
moves: |
  Bo: 6h south
  Cy: 2h south
  Bo: 8h
    => Bo +1 Failure to say 'North'
---
scene: Nearly - The same even rank has no bearing
rules: [mao-compass]
hands:
  Ann: 3S 4S 5S
  Bo: 4C 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 4c
