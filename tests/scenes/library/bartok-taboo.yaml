scene: Fires - Two of the words in one line
rules: [bartok-taboo]
hands:
  Ann: 3S 4S 5S
  Bo: 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: point of order
  Cy: yes I agree
    => Cy +1 Saying 'yes'
    => Cy +1 Saying 'I'
---
scene: Nearly - Words that only contain them
rules: [bartok-taboo]
hands:
  Ann: 3S 4S 5S
  Bo: 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: point of order
  Cy: nobody knows it
