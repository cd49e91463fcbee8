scene: Fires - Down, then up
rules: [mao-valley]
hands:
  Ann: 3S 4S 5S
  Bo: 4H 6S 8S 9S
  Cy: 6H 10S QS KS
pile: 9H
moves: |
  Bo: 4h
  Cy: 6h
    => Cy +1 Failure to point at the board
---
scene: Nearly - Up, then down
rules: [mao-valley]
hands:
  Ann: 3S 4S 5S
  Bo: 9H 6S 8S 9S
  Cy: 6H 10S QS KS
pile: 4H
moves: |
  Bo: 9h
  Cy: 6h
