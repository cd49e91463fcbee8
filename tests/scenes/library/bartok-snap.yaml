scene: Fires - The twin jumps in, and play goes on from there
rules: [bartok-snap]
hands:
  Ann: 3S 4S 5S
  Bo: 6S 8S 9S
  Cy: 10S QS KS
  Di: 4H 3C 4C 5C
pile: 4H
moves: |
  Di: 4h snap
    == turn Ann
---
scene: Nearly - The same rank is no twin, and a twin needs the word
rules: [bartok-snap]
hands:
  Ann: 4H 3S 4S 5S
  Bo: 6S 8S 9S
  Cy: 10S QS KS
  Di: 4D 3C 4C 5C
pile: 4H
moves: |
  Di: 4d
    => Di +1 Playing out of turn
  Ann: 4h
    => Ann +1 Playing out of turn
