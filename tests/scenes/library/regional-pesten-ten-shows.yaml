scene: Fires - The next player shows
rules: [regional-pesten-ten-shows]
hands:
  Ann: 3S 4S 5S
  Bo: 10H 6S 8S 9S
  Cy: 3C 4C
pile: 4H
moves: |
  Bo: 10h
    == remark Cy shows 3♣ 4♣
---
scene: Nearly - A 9 shows nothing
rules: [regional-pesten-ten-shows]
hands:
  Ann: 3S 4S 5S
  Bo: 9H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 9h
    == no remark
