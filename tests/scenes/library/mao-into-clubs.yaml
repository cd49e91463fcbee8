scene: Fires - Hearts give way to clubs
rules: [mao-into-clubs]
hands:
  Ann: 3S 4S 5S
  Bo: 4C 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 4c
    => Bo +1 Failure to say 'Welcome to the clubhouse'
---
scene: Nearly - Clubs were in force already
rules: [mao-into-clubs]
hands:
  Ann: 3S 4S 5S
  Bo: 5C 6S 8S 9S
  Cy: 10S QS KS
pile: 4C
moves: |
  Bo: 5c
