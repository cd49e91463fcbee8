scene: Fires - Three reds, three blacks, and red again
rules: [eleusis-colour-triples]
hands:
  Ann: 5H 8C 3S 4S 5S
  Bo: 4C 9D 6S 8S 9S
  Cy: 3H 6C 10S QS KS
pile: 4H
moves: |
  Bo: 4c
    => Bo +1 Bad card
  Bo: 9d
  Cy: 3h
  Ann: 5h
    => Ann +1 Bad card
  Ann: 8c
  Bo: 4c
  Cy: 6c
  Ann: 5h
---
scene: Nearly - The second and third reds are good either way
rules: [eleusis-colour-triples]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 6H 10S QS KS
pile: 4H
moves: |
  Bo: 5h
  Cy: 6h
    == top 6H
