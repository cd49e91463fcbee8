scene: Fires - A slow runner is called
rules: [bartok-run-to-landmark]
hands:
  Ann: 6H 3S 4S 5S
  Bo: 8H 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4H
moves: |
  Bo: 8h
  Cy: 5h
  Ann: 6h
  Ann: call Bo
    => Bo +1 Delay of game
---
scene: Nearly - The referee sees no running
rules: [bartok-run-to-landmark]
hands:
  Ann: 6H 3S 4S 5S
  Bo: 8H 9H 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4H
moves: |
  Bo: 8h
  Cy: 5h
  Ann: 6h
  Bo: 9h
