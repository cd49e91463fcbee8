scene: Fires - A step up is greeted
rules: [mao-one-rank-up]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 6H 10S QS KS
pile: 4H
moves: |
  Bo: 5h hello
  Cy: 6h
    => Cy +1 Failure to say 'Hello'
---
scene: Nearly - Two steps up, or one down, is not
rules: [mao-one-rank-up]
hands:
  Ann: 3S 4S 5S
  Bo: 6H 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4H
moves: |
  Bo: 6h
  Cy: 5h
