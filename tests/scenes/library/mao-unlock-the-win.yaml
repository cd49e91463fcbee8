scene: Fires - Unlocked, Bo may win
rules: [mao-unlock-the-win]
hands:
  Ann: 3H 3S 4S 5S
  Bo: 5H 9H
pile: 4H
moves: |
  Bo: 5h insanity, last card
  Ann: 3h
  Bo: 9h mao
    == winner Bo
---
scene: Fires - Bo may not step by one again, and Ann is still locked
rules: [mao-unlock-the-win]
hands:
  Ann: 9H
  Bo: 5H 4H 3S 4S 5S
  Cy: 3H 6S 8S 9S
pile: 4H
moves: |
  Bo: 5h insanity
  Cy: 3h
  Ann: 9h
    => Ann +1 Bad card
  Ann: draw
  Bo: 4h
    => Bo +1 Bad card
---
scene: Nearly - Two ranks away is no insanity
rules: [mao-unlock-the-win]
hands:
  Ann: 3S 4S 5S
  Bo: 6H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 6h insanity
    => Bo +1 Talking
