scene: Fires - One knock, two, then three
rules: [mao-knock-per-suit-change]
hands:
  Ann: 4H 3S 4S 5S
  Bo: 4C 5H 6S 8S 9S
  Cy: 4D 5C 10S QS KS
pile: 4H
moves: |
  Bo: 4c *knock*
  Cy: 4d *knock knock*
  Ann: 4h *knock knock*
    => Ann +1 Failure to knock knock knock
  Bo: 5h
  Cy: 5c *knock*
---
scene: Nearly - Following suit is quiet
rules: [mao-knock-per-suit-change]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 6H 10S QS KS
pile: 4H
moves: |
  Bo: 5h
  Cy: 6h
