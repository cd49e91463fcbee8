scene: Fires - The whole scale, and then silence
rules: [mao-solfege]
hands:
  Ann: 6H 9H 4H 3S 4S 5S
  Bo: 7H 10H 6S 8S 9S
  Cy: 5H 8H 3H 10S QS KS
pile: 4H
moves: |
  Bo: 7h have a nice day, do
  Cy: draw
  Cy: 5h re
  Ann: 6h mi
  Bo: draw fa
  Cy: 8h sol
  Ann: 9h la
  Bo: 10h ti
  Cy: 3h
    => Cy +1 Failure to say 'Do'
  Ann: 4h
---
scene: Fires - A second 7 cuts it short
rules: [mao-solfege]
hands:
  Ann: 5C 3S 4S 5S
  Bo: 7H 6S 8S 9S
  Cy: 7C 10S QS KS
pile: 4H
moves: |
  Bo: 7h have a nice day, do
  Cy: 7c have a very nice day
  Ann: draw
  Ann: 5c
---
scene: Nearly - No 7, no scale
rules: [mao-solfege]
hands:
  Ann: 5H 3S 4S 5S
  Bo: 8H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 8h
  Cy: draw
  Ann: 5h
