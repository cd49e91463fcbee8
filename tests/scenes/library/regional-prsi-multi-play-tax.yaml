scene: Fires - Three at once cost the previous player three
rules: [regional-prsi-multi-play-tax]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 5C 5D 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 5h+5c+5d
    == Ann has 6, top 5D
---
scene: Nearly - One card costs nothing
rules: [regional-prsi-multi-play-tax]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 5h
    == Ann has 3
