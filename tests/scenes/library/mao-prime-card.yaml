scene: Fires - A 5 and a king are prime
rules: [mao-prime-card]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: KH 10S QS KS
pile: 4H
moves: |
  Bo: 5h prime
  Cy: kh
    => Cy +1 Failure to say 'Prime'
---
scene: Nearly - A 9 and an ace are not
rules: [mao-prime-card]
hands:
  Ann: 3S 4S 5S
  Bo: 9H 6S 8S 9S
  Cy: AH 10S QS KS
pile: 4H
moves: |
  Bo: 9h
  Cy: ah
