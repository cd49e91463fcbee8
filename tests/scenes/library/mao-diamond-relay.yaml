scene: Fires - Three players feel it
rules: [mao-diamond-relay]
hands:
  Ann: 6D 3S 4S 5S
  Bo: 4D 8D 6S 8S 9S
  Cy: 5D 10S QS KS
pile: 4H
moves: |
  Bo: 4d oof
  Cy: 5d ouch
  Ann: 6d
    => Ann +1 Failure to say 'Owie'
  Bo: 8d
---
scene: Nearly - Diamonds were in force already
rules: [mao-diamond-relay]
hands:
  Ann: 8D 3S 4S 5S
  Bo: 5D 6S 8S 9S
  Cy: 6D 10S QS KS
pile: 4D
moves: |
  Bo: 5d
  Cy: 6d
  Ann: 8d
