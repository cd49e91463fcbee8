scene: Fires - Diamonds are clubs, and then themselves again
rules: [bartok-clubs-diamonds-flip]
hands:
  Ann: 9C 8D 3S 4S 5S
  Bo: 6S 5D 6S 8S 9S
  Cy: 6D 4D 10S QS KS
pile: 9S
moves: |
  Bo: 6s six of spades
  Cy: 6d
    == suit clubs
  Ann: 9c
    => Ann +1 Bad card
  Ann: 8d
  Bo: 5d
    == suit diamonds
  Cy: 4d
    == suit diamonds
---
scene: Nearly - A red card flips nothing
rules: [bartok-clubs-diamonds-flip]
hands:
  Ann: 3S 4S 5S
  Bo: 6D 6S 8S 9S
  Cy: 4D 10S QS KS
pile: 9D
moves: |
  Bo: 6d
  Cy: 4d
    == suit diamonds
