scene: Fires - The First, the Second, and the First again after a reshuffle
rules: [mao-numbered-kings]
hands:
  Ann: 3S 4S 5S
  Bo: KH KD 6S 8S 9S
  Cy: KC 10S QS KS
pile: 4H
rest: none
moves: |
  Bo: kh king henry the first
  Cy: kc king henry the second
  Ann: draw
  Bo: kd
    => Bo +1 Failure to say 'King Henry the First'
---
scene: Nearly - Queens are not numbered
rules: [mao-numbered-kings]
hands:
  Ann: 3S 4S 5S
  Bo: QH 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: qh
