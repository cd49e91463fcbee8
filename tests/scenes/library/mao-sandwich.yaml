scene: Fires - A sandwich is slapped
rules: [mao-sandwich]
hands:
  Ann: 9H 3S 4S 5S
  Bo: 9H 6S 8S 9S
  Cy: 4H 10S QS KS
pile: 4H
moves: |
  Bo: 9h
  Cy: 4h *slap*
  Ann: 9h
    => Ann +1 Failure to slap
---
scene: Nearly - Two fillings are too many
rules: [mao-sandwich]
hands:
  Ann: 4H 3S 4S 5S
  Bo: 9H 6S 8S 9S
  Cy: 8H 10S QS KS
pile: 4H
moves: |
  Bo: 9h
  Cy: 8h
  Ann: 4h
