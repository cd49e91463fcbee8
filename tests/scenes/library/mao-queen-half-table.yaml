scene: Fires - Of six, a queen turns back and skips two
rules: [mao-queen-half-table]
hands:
  Ann: 3S 4S 5S
  Bo: QH 6S 8S 9S
  Cy: 10S QS KS
  Di: 3C 4C 5C
  Ed: 5H 6C 8C 9C
  Flo: 10C QC KC
pile: 4H
moves: |
  Bo: qh
    == turn Ed
  Ed: 5h
    == turn Di
---
scene: Nearly - A king does neither
rules: [mao-queen-half-table]
hands:
  Ann: 3S 4S 5S
  Bo: KH 6S 8S 9S
  Cy: 10S QS KS
  Di: 3C 4C 5C
  Ed: 6C 8C 9C
  Flo: 10C QC KC
pile: 4H
moves: |
  Bo: kh
    == turn Cy
