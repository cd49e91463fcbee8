scene: Fires - Any suit follows a 6
rules: [bartok-six-frees-suit]
hands:
  Ann: 3S 4S 5S
  Bo: 6H 6S 8S 9S
  Cy: 9C 10S QS KS
pile: 4H
moves: |
  Bo: 6h
  Cy: 9c
    == top 9C
---
scene: Nearly - But not a turn later
rules: [bartok-six-frees-suit]
hands:
  Ann: 9C 3S 4S 5S
  Bo: 6H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 6h
  Cy: draw
  Ann: 9c
    => Ann +1 Bad card
