scene: Fires - Each of the four cases
rules: [eleusis-parity-colour-table]
hands:
  Ann: 6C 3S 4S 5S
  Bo: 4D 5H 6S 8S 9S
  Cy: 9S 10S QS KS
pile: 4H
moves: |
  Bo: 4d
    => Bo +1 Bad card
  Bo: 5h
  Cy: 9s nine of spades
  Ann: 6c
  Bo: 4d
---
scene: Nearly - A heart on an even heart is good either way
rules: [eleusis-parity-colour-table]
hands:
  Ann: 3S 4S 5S
  Bo: 6H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 6h
    == top 6H
