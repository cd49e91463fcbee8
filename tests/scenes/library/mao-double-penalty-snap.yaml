scene: Fires - A bad card, then a missed phrase, in one turn
rules: [mao-double-penalty-snap]
hands:
  Ann: 6H 3S 4S 5S
  Bo: 9H 5S 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4S
moves: |
  Bo: 9h
    => Bo +1 Bad card
  Bo: 5s
    => Bo +1 Failure to say 'five of spades'
  Cy: 5h
  Ann: 6h
  Bo: 9h
    => Bo +1 Failure to snap
---
scene: Nearly - Two penalties in different turns
rules: [mao-double-penalty-snap]
hands:
  Ann: 6H 3S 4S 5S
  Bo: 5S 9H 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4S
moves: |
  Bo: 5s
    => Bo +1 Failure to say 'five of spades'
  Bo: oops
    => Bo +1 Talking
  Cy: 5h
  Ann: 6h
  Bo: 9h
