scene: Fires - Two turns of waiting, then the win
rules: [mao-wait-to-go-out]
hands:
  Ann: 3S 4S 5S
  Bo: 5H
  Cy: 6S 8S 9S
pile: 4H
moves: |
  Bo: mao
    == turn Cy
  Cy: draw
  Ann: draw
  Bo: mao
  Cy: draw
  Ann: draw
  Bo: 5h mao
    == winner Bo
---
scene: Fires - One turn is too few
rules: [mao-wait-to-go-out]
hands:
  Ann: 3S 4S 5S
  Bo: 5H
  Cy: 6S 8S 9S
pile: 4H
moves: |
  Bo: mao
  Cy: draw
  Ann: draw
  Bo: 5h
    => Bo +1 Bad card
---
scene: Fires - Six turns are too many
rules: [mao-wait-to-go-out]
hands:
  Ann: 3S 4S 5S
  Bo: 5H
pile: 4H
moves: |
  Bo: mao
  Ann: draw
  Bo: mao
  Ann: draw
  Bo: mao
  Ann: draw
  Bo: mao
  Ann: draw
  Bo: mao
  Ann: draw
  Bo: mao
    => Bo +1 Talking
    => Bo +1 Taking the name of Mao in vain
    == turn Bo
---
scene: Nearly - With two cards there is no stalling
rules: [mao-wait-to-go-out]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6H
  Cy: 6S 8S 9S
pile: 4H
moves: |
  Bo: mao
    => Bo +1 Talking
    => Bo +1 Taking the name of Mao in vain
    == turn Bo
