scene: Fires - The 8 goes to the next player
rules: [bartok-take-that]
hands:
  Ann: 3S 4S 5S
  Bo: 8H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 8h
    == Cy holds 8H, top 4H, turn Cy
---
scene: Nearly - A 9 stays
rules: [bartok-take-that]
hands:
  Ann: 3S 4S 5S
  Bo: 9H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 9h
    == top 9H
