scene: Fires - A black 7 has two phrases, and so a third
rules: [mao-two-statements]
hands:
  Ann: 3S 4S 5S
  Bo: 7S 6S 8S 9S
  Cy: 10S QS KS
pile: 4S
moves: |
  Bo: 7s seven of spades, have a nice day
    => Bo +1 Failure to say 'Red'
---
scene: Nearly - One phrase is not enough
rules: [mao-two-statements]
hands:
  Ann: 3S 4S 5S
  Bo: 5S 6S 8S 9S
  Cy: 10S QS KS
pile: 4S
moves: |
  Bo: 5s five of spades
