scene: Fires - In threes, until someone else plays an 8
rules: [bartok-three-words]
hands:
  Ann: 3S 4S 5S
  Bo: 8H 6S 8S 9S
  Cy: 8C 10S QS KS
pile: 4H
moves: |
  Bo: 8h
  Bo: this is fine
  Bo: oh dear
    => Bo +1 Miscounting words
  Cy: 8c
  Bo: point of order
  Bo: oh good
---
scene: Nearly - A 9 binds nobody
rules: [bartok-three-words]
hands:
  Ann: 3S 4S 5S
  Bo: 9H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 9h
  Bo: point of order
  Bo: oh good
