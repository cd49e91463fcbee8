scene: Fires - The words set the cards moving
rules: [mao-optional-gift-day]
hands:
  Ann: 3C 4C
  Bo: 10H 5C 6C
  Cy: 8C 9C
pile: 4H
moves: |
  Bo: 10h happy gift day
  Ann: give 3c
  Bo: give 5c
  Cy: give 8c
    == Bo holds 3C, Cy holds 5C, Ann holds 8C
---
scene: Nearly - A silent 10 costs nothing and moves nothing
rules: [mao-optional-gift-day]
hands:
  Ann: 3S 4S 5S
  Bo: 10H 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4H
moves: |
  Bo: 10h
  Cy: 5h
