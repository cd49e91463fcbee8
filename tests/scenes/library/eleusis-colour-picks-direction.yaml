scene: Fires - Up from red, and down from black
rules: [eleusis-colour-picks-direction]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 9C 6S 8S 9S
  Cy: 10C 3D 10S QS KS
pile: 6H
moves: |
  Bo: 5h
    => Bo +1 Bad card
  Bo: 9c
  Cy: 10c
    => Cy +1 Bad card
  Cy: 3d
---
scene: Nearly - Staying level is good either way
rules: [eleusis-colour-picks-direction]
hands:
  Ann: 3S 4S 5S
  Bo: 6C 6S 8S 9S
  Cy: 6D 10S QS KS
pile: 6H
moves: |
  Bo: 6c
  Cy: 6d
    == top 6D
