scene: Fires - Bo is left with no cards and no win
rules: [regional-prsi-finish-on-queen]
hands:
  Ann: 8H 10H 3S 4S 5S
  Bo: 5H
  Cy: 6H 9H 6S 8S 9S
pile: 4H
stock: QH
moves: |
  Bo: 5h mao
    == hand goes on, Bo has 0
  Cy: 6h
  Ann: 8h
  Bo: draw
    == turn Cy
  Cy: 9h
  Ann: 10h
  Bo: qh mao
    == winner Bo
---
scene: Nearly - A queen wins at once
rules: [regional-prsi-finish-on-queen]
hands:
  Ann: 3S 4S 5S
  Bo: QH
  Cy: 6S 8S 9S
pile: 4H
moves: |
  Bo: qh mao
    == winner Bo
