scene: Fires - In a card's name, and in a call of suit
rules: [mao-shovels]
hands:
  Ann: 6S 3S 4S 5S
  Bo: JH 6S 8S 9S
  Cy: 5S 10S QS KS
pile: 4H
moves: |
  Bo: jh shovels
    == suit spades
  Cy: 5s five of shovels
  Ann: 6s
    => Ann +1 Failure to say 'six of shovels'
---
scene: Nearly - Clubs are still clubs
rules: [mao-shovels]
hands:
  Ann: 3S 4S 5S
  Bo: JH 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: jh clubs
    == suit clubs
