scene: Fires - Drawn, then played
rules: [mao-draw-and-play]
set: {play_after_drawing: may}
hands:
  Ann: 3S 4S 5S
  Bo: 9C 10C 9D
  Cy: 6S 8S 9S
pile: 4H
stock: 5H
moves: |
  Bo: draw
  Bo: 5h
    => Bo +1 Failure to say 'Ez game'
---
scene: Nearly - Drawn, and played a turn later
rules: [mao-draw-and-play]
set: {play_after_drawing: may}
hands:
  Ann: 8H 3S 4S 5S
  Bo: 9C 10C 9D
  Cy: 6H 6S 8S 9S
pile: 4H
stock: 5H
moves: |
  Bo: draw
  Bo: pass
  Cy: 6h
  Ann: 8h
  Bo: 5h
