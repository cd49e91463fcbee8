scene: Fires - An 8 cancels the debt
rules: [regional-maumau-deflect-seven]
hands:
  Ann: 5H 3S 4S 5S
  Bo: 7H 6S 8S 9S
  Cy: 8H 10S QS KS
pile: 4H
moves: |
  Bo: 7h have a nice day
  Cy: 8h
  Ann: 5h
---
scene: Fires - A 9 passes it on, and a 10 sends it back
rules: [regional-maumau-deflect-seven]
hands:
  Ann: 10H 3S 4S 5S
  Bo: 7H 6S 8S 9S
  Cy: 9H 5H 10S QS KS
pile: 4H
moves: |
  Bo: 7h have a nice day
  Cy: 9h
  Ann: 10h
    == turn Cy
  Cy: 5h
    => Cy +1 Failure to take a penalty card
---
scene: Nearly - Another suit is no answer
rules: [regional-maumau-deflect-seven]
hands:
  Ann: 3S 4S 5S
  Bo: 7H 6S 8S 9S
  Cy: 8C 10S QS KS
pile: 4H
moves: |
  Bo: 7h have a nice day
  Cy: 8c
    => Cy +1 Failure to take a penalty card
