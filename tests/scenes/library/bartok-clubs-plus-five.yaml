scene: Fires - The 4 of clubs is a 9, and the 10 is a 2
rules: [bartok-clubs-plus-five]
hands:
  Ann: 3S 4S 5S
  Bo: 4C 6S 8S 9S
  Cy: 10C 10S QS KS
pile: 9H
moves: |
  Bo: 4c
    == top 4C
  Cy: 10c
    == turn Bo
---
scene: Nearly - The 4 of diamonds is a 4
rules: [bartok-clubs-plus-five]
hands:
  Ann: 3S 4S 5S
  Bo: 4D 6S 8S 9S
  Cy: 10S QS KS
pile: 9H
moves: |
  Bo: 4d
    => Bo +1 Bad card
