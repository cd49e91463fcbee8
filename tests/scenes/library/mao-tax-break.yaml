scene: Fires - Five cards, none above a 4
rules: [mao-tax-break]
hands:
  Ann: 3H 3C 4C 3D 4D
  Bo: 3S 4S 5S
  Cy: 6S 8S 9S
pile: 9H
moves: |
  Ann: 3h tax break
    == top 3H, turn Bo
---
scene: Nearly - Four cards are not more than a 4
rules: [mao-tax-break]
hands:
  Ann: 4H 3C 3D 3S
  Bo: 3S 4S 5S
  Cy: 6S 8S 9S
pile: 9H
moves: |
  Ann: 4h tax break
    => Ann +1 Playing out of turn
