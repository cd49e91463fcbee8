scene: Fires - Two seconds, for one turn only
rules: [mao-face-card-hurry]
hands:
  Ann: 3S 4S 5S
  Bo: KH 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4H
moves: |
  Bo: kh
    == clock 2
  Cy: 5h
    == clock 30
---
scene: Nearly - A 10 leaves the clock alone
rules: [mao-face-card-hurry]
hands:
  Ann: 3S 4S 5S
  Bo: 10H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 10h
    == clock 30
