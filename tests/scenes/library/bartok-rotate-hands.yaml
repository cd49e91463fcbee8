scene: Fires - Every hand moves left
rules: [bartok-rotate-hands]
hands:
  Ann: 3C 4C
  Bo: 9H 5C 6C
  Cy: 8C 9C 10C
pile: 4H
moves: |
  Bo: 9h
    == Bo holds 3C, Cy holds 5C, Ann holds 8C, Ann has 3
---
scene: Nearly - An 8 moves nothing
rules: [bartok-rotate-hands]
hands:
  Ann: 3S 4S 5S
  Bo: 8H 5C 6C
  Cy: 6S 8S 9S
pile: 4H
moves: |
  Bo: 8h
    == Bo holds 5C
