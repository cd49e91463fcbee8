scene: Fires - A change to spades has a phrase already
rules: [mao-announcement-first]
hands:
  Ann: 3S 4S 5S
  Bo: 4S 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 4s four of spades
    => Bo +1 Failure to say 'Announcement first'
---
scene: Nearly - A phrase with no change, and a change with no phrase
rules: [mao-announcement-first]
hands:
  Ann: 3S 4S 5S
  Bo: 5S 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4S
moves: |
  Bo: 5s five of spades
  Cy: 5h
