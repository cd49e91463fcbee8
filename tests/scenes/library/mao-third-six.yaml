scene: Fires - The third 6 is thanked, and the fourth is not
rules: [mao-third-six]
hands:
  Ann: 6D 3S 4S 5S
  Bo: 6H 6H 6S 8S 9S
  Cy: 6C 10S QS KS
pile: 4H
moves: |
  Bo: 6h
  Cy: 6c
  Ann: 6d
    => Ann +1 Failure to say 'Thanks for all the sixes'
  Bo: 6h
---
scene: Nearly - Another card comes between
rules: [mao-third-six]
hands:
  Ann: 5C 3S 4S 5S
  Bo: 6H 6C 6S 8S 9S
  Cy: 6C 10S QS KS
pile: 4H
moves: |
  Bo: 6h
  Cy: 6c
  Ann: 5c
  Bo: 6c
