scene: Fires - A heart is named
rules: [name-every-card]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 6H 10S QS KS
pile: 4H
moves: |
  Bo: 5h five of hearts
  Cy: 6h
    => Cy +1 Failure to say 'six of hearts'
---
scene: Nearly - A spade is named just once
rules: [name-every-card]
hands:
  Ann: 3S 4S 5S
  Bo: 5S 6S 8S 9S
  Cy: 10S QS KS
pile: 4S
moves: |
  Bo: 5s five of spades
