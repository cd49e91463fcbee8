scene: The lines that start and end it are inside it
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C}
pile: 4H
moves: |
  Bo: 9h and now a point of order, please
    => Bo +1 Touching cards during a Point of Order
    == point of order on, top 4H
  Ann: damn
    => Ann +1 Swearing
  Ann: pass
    => Ann +1 Touching cards during a Point of Order
  Bo: draw end of point of order, thanks
    => Bo +1 Touching cards during a Point of Order
    == point of order off, turn Bo, Bo has 5
---
scene: Outside one, the ending starts one
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C}
pile: 4H
moves: |
  Ann: end point of order
    == point of order on
  Bo: point of order
    => Bo +1 Saying Point of Order during a Point of Order
---
scene: One can be called during the deal, and binds the dealer too
start: deal
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C}
stock: KD 4H
moves: |
  Bo: point of order
  Ann: look
    => Ann +1 Touching cards during a Point of Order
  Bo: end point of order
  Ann: look
    == top 4H, turn Bo
---
scene: The clock stops for an insistent referee too, and the debt waits
game: mao-cambridge
hands: {Ann: 3H 4C 5C, Bo: 7H 9C 10C}
pile: 4H
moves: |
  Bo: 7h
    => Bo +1 Failure to say 'Have a nice day'
  Ann: point of order
  wait
  Ann: end point of order
  Ann: draw taking a penalty card
    == Ann has 5
---
scene: In Chatty Mao only touching cards is penalised
game: mao-chatty
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C}
pile: 4H
moves: |
  Bo: point of order?
  Bo: damn this point of order, Mao
  Ann: end point of order
    == point of order on
  Ann: any questions? cards up
    == point of order off
---
scene: In a game without the rule they are only words
game: mau-mau
hands: {Ann: 9C 10C KC, Bo: QH 9D 10D}
pile: 9H
moves: |
  Bo: qh point of order
    == point of order off, top QH
