scene: Fires - The card is chosen before the new one is seen
rules: [mao-three-trades-with-stock]
hands:
  Ann: 3S 4S 5S
  Bo: 3H 9C 10C
  Cy: 6S 8S 9S
pile: 4H
stock: KD
moves: |
  Bo: 3h
    == Bo has 2
  Bo: give 9c
    == Bo has 2, Bo holds KD, Bo holds 10C, turn Cy
---
scene: Nearly - A 4 trades nothing
rules: [mao-three-trades-with-stock]
hands:
  Ann: 3S 4S 5S
  Bo: 4H 9C 10C
  Cy: 6S 8S 9S
pile: 5H
moves: |
  Bo: 4h
  Bo: give 9c
    => refused
