scene: Fires - The order binds everyone once, its giver last
rules: [regional-makao-jack-demand]
hands:
  Ann: 3S 4S 5S
  Bo: JH 5C 9D 6S 8S 9S
  Cy: 5H 9C 5D 10S QS KS
pile: 4H
moves: |
  Bo: jh nines
  Cy: 5h
    => Cy +1 Bad card
  Cy: 9c
  Ann: draw
  Bo: 5c
    => Bo +1 Bad card
  Bo: 9d
  Cy: 5d
---
scene: Fires - A second jack changes the order
rules: [regional-makao-jack-demand]
hands:
  Ann: 9C 4D 3S 4S 5S
  Bo: JH 6S 8S 9S
  Cy: JC 10S QS KS
pile: 4H
moves: |
  Bo: jh nines
  Cy: jc fours
  Ann: 9c
    => Ann +1 Bad card
  Ann: 4d
---
scene: Nearly - A rank with a power is no order
rules: [regional-makao-jack-demand]
hands:
  Ann: 3S 4S 5S
  Bo: JH 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4H
moves: |
  Bo: jh sevens
  Cy: 5h
---
scene: Nearly - A queen orders nothing
rules: [regional-makao-jack-demand]
hands:
  Ann: 3S 4S 5S
  Bo: QH 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4H
moves: |
  Bo: qh
  Cy: 5h
