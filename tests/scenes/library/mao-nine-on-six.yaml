scene: Fires - A 9 of another suit, out of turn and in it
rules: [mao-nine-on-six]
hands:
  Ann: 9C 3S 4S 5S
  Bo: 6C 6S 8S 9S
  Cy: 9D 10S QS KS
pile: 6H
moves: |
  Ann: 9c nice
    == top 9C, turn Bo
  Bo: 6c
  Cy: 9d nice
    == top 9D
---
scene: Nearly - Not without the word
rules: [mao-nine-on-six]
hands:
  Ann: 9C 3S 4S 5S
  Bo: 9D 6S 8S 9S
  Cy: 10S QS KS
pile: 6H
moves: |
  Ann: 9c
    => Ann +1 Playing out of turn
  Bo: 9d
    => Bo +1 Bad card
