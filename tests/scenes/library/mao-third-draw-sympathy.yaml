scene: Fires - The second to draw consoles the third
rules: [mao-third-draw-sympathy]
hands:
  Ann: 3S 4S 5S
  Bo: 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: draw
  Cy: draw
  Ann: draw
  Bo: draw
  Cy: draw
    => Cy +1 Failure to say 'Sorry, bud'
  Ann: draw
  Cy: sorry bud
---
scene: Nearly - A play breaks the run of draws
rules: [mao-third-draw-sympathy]
hands:
  Ann: 5H 6H 3S 4S 5S
  Bo: 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: draw
  Cy: draw
  Ann: 5h
  Bo: draw
  Cy: draw
  Ann: 6h
