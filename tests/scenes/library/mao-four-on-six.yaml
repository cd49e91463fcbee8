scene: Fires - A 4 goes on a 6, but neither on itself
rules: [mao-four-on-six]
hands:
  Ann: 3S 4S 5S
  Bo: 6C 4C 6S 8S 9S
  Cy: 4D 10S QS KS
pile: 6H
moves: |
  Bo: 6c
    => Bo +1 Bad card
  Bo: 4c four on the floor
    == top 4C
  Cy: 4d
    => Cy +1 Bad card
---
scene: Nearly - Not without the words
rules: [mao-four-on-six]
hands:
  Ann: 3S 4S 5S
  Bo: 4C 6S 8S 9S
  Cy: 10S QS KS
pile: 6H
moves: |
  Bo: 4c
    => Bo +1 Bad card
