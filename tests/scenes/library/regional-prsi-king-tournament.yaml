scene: Fires - Di answers, Ann pays, and Cy plays on
rules: [regional-prsi-king-tournament]
hands:
  Ann: 3S 4S 5S
  Bo: KS 6S 8S 9S
  Cy: 5H 10S QS KS
  Di: KH 3C 4C 5C
  Ed: 6C 8C 9C
pile: 4S
moves: |
  Bo: ks king of spades
    == turn Di
  Di: kh
    == turn Ann
  Ann: draw
    == Ann has 8, turn Cy
  Cy: 5h
    == turn Di
---
scene: Fires - The clock makes Di pay
rules: [regional-prsi-king-tournament]
hands:
  Ann: 3S 4S 5S
  Bo: KS 6S 8S 9S
  Cy: 10S QS KS
  Di: 3C 4C 5C
  Ed: 6C 8C 9C
pile: 4S
moves: |
  Bo: ks king of spades
  wait
    => Di +1 Failure to play
    == Di has 9, turn Cy
---
scene: Nearly - Another king challenges nobody
rules: [regional-prsi-king-tournament]
hands:
  Ann: 3S 4S 5S
  Bo: KH 6S 8S 9S
  Cy: 10S QS KS
  Di: 3C 4C 5C
  Ed: 6C 8C 9C
pile: 4H
moves: |
  Bo: kh
    == turn Cy
