scene: Fires - Down to two by a play, and up to two by a draw
rules: [bartok-minus-one]
hands:
  Ann: 6H 3S 4S 5S
  Bo: 5H 9C 10C
  Cy: 9D
pile: 4H
moves: |
  Bo: 5h bartok minus one
  Cy: draw bartok minus one
  Ann: 6h
  Bo: draw
  Cy: draw
---
scene: Fires - Up to two by a penalty
rules: [bartok-minus-one]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 9D
pile: 4H
moves: |
  Cy: oh
    => Cy +1 Talking
  Bo: 5h
  Cy: draw
    => Cy +1 Failure to say 'Bartok minus one'
---
scene: Nearly - Three cards are not announced
rules: [bartok-minus-one]
hands:
  Ann: 6H 3S 4S 5S
  Bo: 5H 9C 10C 9D
pile: 4H
moves: |
  Bo: 5h
  Ann: 6h
  Bo: draw
