scene: Fires - Two turns back, whoever was skipped
rules: [bartok-moo]
hands:
  Ann: 6H 3S 4S 5S
  Bo: 5H 9H 6S 8S 9S
  Cy: AH 8H 10S QS KS
  Di: 3C 4C 5C
pile: 4H
moves: |
  Bo: 5h
  Cy: ah
  Ann: 6h
  Bo: 9h
  Cy: 8h
    => Cy +1 Failure to say 'Moo'
---
scene: Nearly - A black 9
rules: [bartok-moo]
hands:
  Ann: 6C 3S 4S 5S
  Bo: 5C 9C 6S 8S 9S
  Cy: AC 8C 10S QS KS
  Di: 3C 4C 5C
pile: 4C
moves: |
  Bo: 5c
  Cy: ac
  Ann: 6c
  Bo: 9c
  Cy: 8c
