scene: Fires - Each answers for their own half
rules: [mao-high-five]
hands:
  Ann: 6C 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 5C 10S QS KS
pile: 4H
moves: |
  Bo: 5h *high five*
  Cy: 5c
    => Cy +2 Failure to high five
  Ann: 6c *high five*
---
scene: Nearly - A 6 leaves both hands down
rules: [mao-high-five]
hands:
  Ann: 3S 4S 5S
  Bo: 6H 6S 8S 9S
  Cy: 8H 10S QS KS
pile: 4H
moves: |
  Bo: 6h
  Cy: 8h
