scene: Fires - The slowest is called
rules: [mao-hands-up]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 5h
  Bo: call Ann
    => Ann +1 Too slow
---
scene: Nearly - The referee sees no hands
rules: [mao-hands-up]
hands:
  Ann: 8H 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 6H 10S QS KS
pile: 4H
moves: |
  Bo: 5h
  Cy: 6h
  Ann: 8h
