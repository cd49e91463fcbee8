scene: Fires - The first joker skips one, and the second two
rules: [mao-escalating-joker]
set: {jokers: 2}
hands:
  Ann: 9C 3S 4S 5S
  Bo: JK 6S 8S 9S
  Cy: 10S QS KS
  Di: JK 3C 4C 5C
  Ed: 6C 8C 9C
pile: 4H
moves: |
  Di: jk *laugh*
    == turn Ann
  Ann: 9c
  Bo: jk
    => Bo +1 Failure to laugh
    == turn Ed
---
scene: Nearly - Other cards still wait their turn
rules: [mao-escalating-joker]
set: {jokers: 2}
hands:
  Ann: 3S 4S 5S
  Bo: 6S 8S 9S
  Cy: 10S QS KS
  Di: 5H 3C 4C 5C
  Ed: 6C 8C 9C
pile: 4H
moves: |
  Di: 5h
    => Di +1 Playing out of turn
