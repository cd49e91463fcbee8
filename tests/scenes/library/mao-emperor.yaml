scene: Fires - Other kings wait for one round
rules: [mao-emperor]
hands:
  Ann: 5C 3S 4S 5S
  Bo: KH KC 6S 8S 9S
  Cy: KC 5H 10S QS KS
pile: 4H
moves: |
  Bo: kh *kneel*
  Cy: kc
    => Cy +1 Bad card
  Cy: 5h
  Ann: 5c
  Bo: kc
    => Bo +1 Failure to kneel
    == top KC
---
scene: Nearly - A 10 has no such power
rules: [mao-emperor]
hands:
  Ann: 3S 4S 5S
  Bo: 10H 6S 8S 9S
  Cy: 10C 10S QS KS
pile: 4H
moves: |
  Bo: 10h
  Cy: 10c
