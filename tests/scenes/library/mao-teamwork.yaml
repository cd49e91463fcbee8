scene: Fires - Cy plays before anyone calls Bo
rules: [mao-teamwork]
set: {enforcement: players}
hands:
  Ann: 6H 3S 4S 5S
  Bo: 5S 8H 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4S
moves: |
  Bo: 5s
  Cy: 5h
  Ann: 6h
  Bo: 8h
  Ann: call Bo
    => Bo +1 Failure to say 'Teamwork'
---
scene: Nearly - Bo is caught in time
rules: [mao-teamwork]
set: {enforcement: players}
hands:
  Ann: 6H 3S 4S 5S
  Bo: 5S 8H 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4S
moves: |
  Bo: 5s
  Ann: call Bo
    => Bo +1 Failure to say 'five of spades'
  Cy: 5h
  Ann: 6h
  Bo: 8h
  Ann: call Bo
    => Ann +1 Bad call
