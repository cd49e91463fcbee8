scene: Fires - Up the scale, and down
rules: [mao-three-note-scale]
hands:
  Ann: 5H 3S 4S 5S
  Bo: 6H 3H 6S 8S 9S
  Cy: 9H 10S QS KS
pile: 4H
moves: |
  Bo: 6h
  Cy: 9h music *sing upwards*
  Ann: 5h
  Bo: 3h music
    => Bo +1 Failure to sing downwards
---
scene: Nearly - A repeated note is no scale
rules: [mao-three-note-scale]
hands:
  Ann: 9H 3S 4S 5S
  Bo: 6H 6S 8S 9S
  Cy: 6H 10S QS KS
pile: 4H
moves: |
  Bo: 6h
  Cy: 6h
  Ann: 9h
