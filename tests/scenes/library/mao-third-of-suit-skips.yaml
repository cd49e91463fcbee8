scene: Fires - The third club skips three
rules: [mao-third-of-suit-skips]
hands:
  Ann: 3S 4S 5S
  Bo: 4C 6S 8S 9S
  Cy: 5C 8C 10S QS KS
  Di: 6C 3C 4C 5C
  Ed: 6C 8C 9C
pile: 4H
moves: |
  Bo: 4c
  Cy: 5c
  Di: 6c
    == turn Cy
  Cy: 8c
    == turn Di
---
scene: Nearly - The suit changes on the third card
rules: [mao-third-of-suit-skips]
hands:
  Ann: 3S 4S 5S
  Bo: 4C 6S 8S 9S
  Cy: 5C 10S QS KS
  Di: 5D 3C 4C 5C
  Ed: 6C 8C 9C
pile: 4H
moves: |
  Bo: 4c
  Cy: 5c
  Di: 5d
    == turn Ed
