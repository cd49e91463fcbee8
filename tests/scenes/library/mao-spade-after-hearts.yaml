scene: Fires - Two hearts, then a spade
rules: [mao-spade-after-hearts]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 5S 10S QS KS
pile: 4H
moves: |
  Bo: 5h
  Cy: 5s five of spades
    => Cy +1 Failure to say 'Heartbreaker'
---
scene: Nearly - One heart is no run
rules: [mao-spade-after-hearts]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 5S 10S QS KS
pile: 5C
moves: |
  Bo: 5h
  Cy: 5s five of spades
