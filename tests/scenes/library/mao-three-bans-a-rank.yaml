scene: Fires - The named rank is closed to the next player alone
rules: [mao-three-bans-a-rank]
hands:
  Ann: 9H 3S 4S 5S
  Bo: 3H 6H 6S 8S 9S
  Cy: 9H 5H 10S QS KS
pile: 4H
moves: |
  Bo: 3h nines
  Cy: 9h
    => Cy +1 Bad card
  Cy: 5h
  Ann: 9h
  Bo: 6h
  Cy: 9h
---
scene: Nearly - A 4 names nothing
rules: [mao-three-bans-a-rank]
hands:
  Ann: 3S 4S 5S
  Bo: 4H 6S 8S 9S
  Cy: 9H 10S QS KS
pile: 5H
moves: |
  Bo: 4h
  Cy: 9h
