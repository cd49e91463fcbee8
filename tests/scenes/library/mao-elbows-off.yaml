scene: Fires - An elbow is called
rules: [mao-elbows-off]
hands:
  Ann: 3S 4S 5S
  Bo: 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Ann: call Cy
    => Cy +1 Bad manners
---
scene: Nearly - The referee sees no elbows
rules: [mao-elbows-off]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 6H 10S QS KS
pile: 4H
moves: |
  Bo: 5h
  Cy: 6h
