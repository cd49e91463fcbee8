scene: Fires - Hearts go up by one, then by two
rules: [bartok-three-shifts-suit]
hands:
  Ann: QH 6C 3S 4S 5S
  Bo: 3H 6S 8S 9S
  Cy: 2H 4H 10S QS KS
pile: 9H
moves: |
  Bo: 3h
  Cy: 2h
    == turn Ann
  Ann: qh
    == turn Cy
  Cy: 4h
  Ann: 6c
    == top 6C
---
scene: Fires - The 3 on the pile goes up with the rest
rules: [bartok-three-shifts-suit]
hands:
  Ann: 3S 4S 5S
  Bo: 3H 6S 8S 9S
  Cy: 3C 4C 10S QS KS
pile: 9H
moves: |
  Bo: 3h
  Cy: 3c
    => Cy +1 Bad card
  Cy: 4c
---
scene: Nearly - A 4 shifts nothing
rules: [bartok-three-shifts-suit]
hands:
  Ann: 6C 3S 4S 5S
  Bo: 4H 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 9H
moves: |
  Bo: 4h
  Cy: 5h
  Ann: 6c
    => Ann +1 Bad card
