scene: Fires - Round the corner, but not by four
rules: [eleusis-up-to-three-higher]
hands:
  Ann: 3S 4S 5S
  Bo: 4H 3C 6S 8S 9S
  Cy: 3D 4D 10S QS KS
pile: KH
moves: |
  Bo: 4h
    => Bo +1 Bad card
  Bo: 3c
  Cy: 3d
    => Cy +1 Bad card
  Cy: 4d
---
scene: Nearly - Three up in suit is good either way
rules: [eleusis-up-to-three-higher]
hands:
  Ann: 3S 4S 5S
  Bo: 8H 6S 8S 9S
  Cy: 10S QS KS
pile: 5H
moves: |
  Bo: 8h
    == top 8H
