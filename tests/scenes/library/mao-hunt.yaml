scene: Fires - Up by three
rules: [mao-hunt]
hands:
  Ann: 3S 4S 5S
  Bo: 8H 6S 8S 9S
  Cy: 10S QS KS
pile: 5H
stock: KC
moves: |
  Bo: 8h
    == top KC, suit clubs, turn Cy
---
scene: Nearly - Down by three
rules: [mao-hunt]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 10S QS KS
pile: 8H
stock: KC
moves: |
  Bo: 5h
    == top 5H
