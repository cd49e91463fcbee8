scene: Fires - A pointer is called
rules: [mao-pointing]
hands:
  Ann: 3S 4S 5S
  Bo: 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Cy: call Bo
    => Bo +1 Pointing
---
scene: Nearly - The referee sees no fingers
rules: [mao-pointing]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 6H 10S QS KS
pile: 4H
moves: |
  Bo: 5h
  Cy: 6h
