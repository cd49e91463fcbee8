scene: Fires - Each of the four demands
rules: [eleusis-per-suit-demands]
hands:
  Ann: 8H 3S 4S 5S
  Bo: 5D 9S 6H 8C 6S 8S 9S
  Cy: 3C 10S QS KS
pile: 4D
moves: |
  Bo: 5d
    => Bo +1 Bad card
  Bo: 9s nine of spades
  Cy: 3c
  Ann: 8h
  Bo: 6h
    => Bo +1 Bad card
  Bo: 8c
---
scene: Nearly - A pair on a heart is good either way
rules: [eleusis-per-suit-demands]
hands:
  Ann: 3S 4S 5S
  Bo: 4C 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 4c
    == top 4C
