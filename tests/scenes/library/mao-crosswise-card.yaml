scene: Fires - A silent crosswise card is called
rules: [mao-crosswise-card]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 5h
  Ann: call Bo
    => Bo +1 Failure to say 'Jenga'
---
scene: Nearly - The referee sees no angles
rules: [mao-crosswise-card]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 6H 10S QS KS
pile: 4H
moves: |
  Bo: 5h
  Cy: 6h
