scene: Fires - A pair is knocked
rules: [mao-same-rank-knock]
hands:
  Ann: 3S 4S 5S
  Bo: 4C 6S 8S 9S
  Cy: 4D 10S QS KS
pile: 4H
moves: |
  Bo: 4c *knock*
  Cy: 4d
    => Cy +1 Failure to knock
---
scene: Nearly - Following suit is not
rules: [mao-same-rank-knock]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 5h *knock*
    => Bo +1 Talking
