scene: Fires - Each change of colour is cheered
rules: [mao-colour-change]
hands:
  Ann: 3S 4S 5S
  Bo: 4C 6S 8S 9S
  Cy: 4D 10S QS KS
pile: 4H
moves: |
  Bo: 4c yee haw
  Cy: 4d
    => Cy +1 Failure to say 'Yee haw'
---
scene: Nearly - A new suit of the same colour is not
rules: [mao-colour-change]
hands:
  Ann: 3S 4S 5S
  Bo: 4D 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 4d
