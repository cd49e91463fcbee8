scene: Fires - Bo and Di change places
rules: [bartok-virtual-seats]
hands:
  Ann: 5H 3S 4S 5S
  Bo: 9H 6S 8S 9S
  Cy: 8H 10S QS KS
  Di: 6H 3C 4C 5C
pile: 4H
moves: |
  Bo: 9h Di
    == turn Ann
  Ann: 5h
    == turn Di
  Di: 6h
  Cy: 8h
    == turn Bo
---
scene: Nearly - An 8 moves nobody
rules: [bartok-virtual-seats]
hands:
  Ann: 3S 4S 5S
  Bo: 8H 6S 8S 9S
  Cy: 10S QS KS
  Di: 3C 4C 5C
pile: 4H
moves: |
  Bo: 8h
    == turn Cy
