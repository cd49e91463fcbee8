scene: Fires - Once round the wheel
rules: [eleusis-suit-cycle]
hands:
  Ann: 8S 3S 4S 5S
  Bo: 5H 9D 6S 8S 9S
  Cy: 3C 10S QS KS
pile: 4H
moves: |
  Bo: 5h
    => Bo +1 Bad card
  Bo: 9d
  Cy: 3c
  Ann: 8s eight of spades
  Bo: 5h
---
scene: Nearly - A pair in the right order is good either way
rules: [eleusis-suit-cycle]
hands:
  Ann: 3S 4S 5S
  Bo: 4D 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 4d
    == top 4D
