scene: Fires - Four evens, then four odds
rules: [mao-good-better]
hands:
  Ann: 8H 5H 3S 4S 5S
  Bo: 4H 10H 9H 6S 8S 9S
  Cy: 6H 3H KH 10S QS KS
pile: 3H
moves: |
  Bo: 4h
  Cy: 6h
  Ann: 8h good
  Bo: 10h better
  Cy: 3h
  Ann: 5h
  Bo: 9h bad
  Cy: kh
    => Cy +1 Failure to say 'Worse'
---
scene: Nearly - Two of each
rules: [mao-good-better]
hands:
  Ann: 5H 3S 4S 5S
  Bo: 4H 9H 6S 8S 9S
  Cy: 6H 8H 10S QS KS
pile: 3H
moves: |
  Bo: 4h
  Cy: 6h
  Ann: 5h
  Bo: 9h
  Cy: 8h
