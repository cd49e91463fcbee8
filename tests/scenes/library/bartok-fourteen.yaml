scene: Fires - Bo's extra turn comes after Di's, and then Ed has his
rules: [bartok-fourteen]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 4H 6S 8S 9S
  Cy: 9H 10S QS KS
  Di: 3H 3C 4C 5C
  Ed: 6H 6C 8C 9C
pile: 4H
moves: |
  Bo: 5h
  Cy: 9h
    == turn Di
  Di: 3h
    == turn Bo
  Bo: 4h
    == turn Ed
  Ed: 6h
    == turn Ann
---
scene: Nearly - Thirteen
rules: [bartok-fourteen]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 8H 10S QS KS
  Di: 3H 3C 4C 5C
  Ed: 6C 8C 9C
pile: 4H
moves: |
  Bo: 5h
  Cy: 8h
  Di: 3h
    == turn Ed
