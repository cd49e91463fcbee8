scene: Fires - The second and third to draw
rules: [mao-draw-after-draw]
hands:
  Ann: 3S 4S 5S
  Bo: 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: draw
  Cy: draw same
  Ann: draw
    => Ann +1 Failure to say 'Same'
---
scene: Nearly - A play comes between
rules: [mao-draw-after-draw]
hands:
  Ann: 3S 4S 5S
  Bo: 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4H
moves: |
  Bo: draw
  Cy: 5h
  Ann: draw
