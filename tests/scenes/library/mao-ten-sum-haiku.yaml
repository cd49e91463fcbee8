scene: Fires - Silence is the referee's to call, and bad verse the table's
rules: [mao-ten-sum-haiku]
hands:
  Ann: 3S 4S 5S
  Bo: 6H 6S 8S 9S
  Cy: 4H 10S QS KS
pile: 4H
moves: |
  Bo: 6h
    => Bo +1 Failure to speak
  Cy: 4h roses are red
  Ann: call Cy
    => Cy +1 Bad poetry
---
scene: Nearly - Nine needs no verse
rules: [mao-ten-sum-haiku]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 5h
