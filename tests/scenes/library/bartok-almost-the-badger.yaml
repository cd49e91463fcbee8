scene: Fires - One away, and two
rules: [bartok-almost-the-badger]
hands:
  Ann: 3S 4S 5S
  Bo: 10D 6S 8S 9S
  Cy: JD 10S QS KS
pile: 4D
moves: |
  Bo: 10d that's almost the badger
  Cy: jd that's almost the badger
    => Cy +1 Failure to say 'That's almost almost the badger'
---
scene: Nearly - Three away, or the wrong suit
rules: [bartok-almost-the-badger]
hands:
  Ann: 8H 3S 4S 5S
  Bo: 6D 6S 8S 9S
  Cy: 6H 10S QS KS
pile: 4D
moves: |
  Bo: 6d
  Cy: 6h
  Ann: 8h
