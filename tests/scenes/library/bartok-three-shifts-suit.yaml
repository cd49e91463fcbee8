scene: Fires - Hearts go up by one, then by two
rules: [bartok-three-shifts-suit]
hands:
  Ann: 6C QH 3S 4S 5S
  Bo: 3H 3C 6S 8S 9S
  Cy: 5H 2H 10S QS KS
pile: 9H
moves: |
  Bo: 3h
  Cy: 5h
  Ann: 6c
    == top 6C
  Bo: 3c
  Cy: 2h
    == turn Ann
  Ann: qh
    == turn Cy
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
