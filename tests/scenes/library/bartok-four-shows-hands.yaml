scene: Fires - Open from one 4 to the next
rules: [bartok-four-shows-hands]
hands:
  Ann: 4C 3S 4S 5S
  Bo: 4H 6S 8S 9S
  Cy: 10S QS KS
pile: 5H
moves: |
  Bo: 4h
    == remark Ann shows, remark Bo shows, remark Cy shows
  Cy: draw
    == remark Ann shows
  Ann: 4c
    == no remark
---
scene: Nearly - A 5 opens nothing
rules: [bartok-four-shows-hands]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 5h
    == no remark
