scene: Fires - Everyone hails, by their next move
rules: [mao-all-hail]
hands:
  Ann: 6H 3S 4S 5S
  Bo: KH 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4H
moves: |
  Bo: kh all hail
  Ann: all hail
  Cy: 5h
    => Cy +1 Failure to say 'All hail'
  Ann: 6h
---
scene: Nearly - A 10 is no face card
rules: [mao-all-hail]
hands:
  Ann: 3S 4S 5S
  Bo: 10H 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4H
moves: |
  Bo: 10h
  Cy: 5h
