scene: Fires - The next card is heavy, and the one after is not
rules: [mao-both-hands]
hands:
  Ann: 8H 4H 3S 4S 5S
  Bo: 5H 9H 10H 6S 8S 9S
  Cy: 6H 3H 10S QS KS
pile: KH
moves: |
  Bo: 5h
  Cy: 6h
  Ann: 8h
  Bo: 9h
    => Bo +1 Failure to use both hands
  Cy: 3h
  Ann: 4h
  Bo: 10h
---
scene: Nearly - A face card on a face card
rules: [mao-both-hands]
hands:
  Ann: 8H 3S 4S 5S
  Bo: QH 9H 6S 8S 9S
  Cy: 6H 10S QS KS
pile: KH
moves: |
  Bo: qh
  Cy: 6h
  Ann: 8h
  Bo: 9h
