scene: Fires - Cy slaps first
rules: [mao-slap-to-leave]
hands:
  Ann: 3S 4S 5S
  Bo: 5H
  Cy: 6S 8S 9S
pile: 4H
moves: |
  Bo: 5h mao
    == hand goes on
  Cy: *slap*
    => Bo +1 Failure to slap
    == hand goes on, Bo has 1
---
scene: Fires - Bo slaps first
rules: [mao-slap-to-leave]
hands:
  Ann: 3S 4S 5S
  Bo: 5H
  Cy: 6S 8S 9S
pile: 4H
moves: |
  Bo: 5h mao
  Bo: *slap*
    == winner Bo
---
scene: Nearly - Any other card needs no slap
rules: [mao-slap-to-leave]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 5h
  Cy: *slap*
    => Cy +1 Talking
