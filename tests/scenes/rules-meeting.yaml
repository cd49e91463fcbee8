scene: Duties and draws add up
rules: |
  when a 9 is played: the player must say "Hello"; the next player draws 1 card
  when a heart is played: the player must say "Hello"; the next player draws 2 cards
hands: {Ann: 9H 4C 5C, Bo: 9H 9C 10C}
pile: 4H
moves: |
  Bo: 9h hello hello
    == Ann has 6
  Ann: 9h hello
    => Ann +1 Failure to say 'Hello'
---
scene: The newest rule says who plays next
rules: |
  when a heart is played: the player plays again
  when a 9 is played: skip the next player
hands: {Ann: 3C 4C 5C, Bo: AH 9H 10C 3D, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: ah
    == turn Bo
  Bo: 9h
    == turn Ann
---
scene: The newest rule sets the size of a debt
rules: |
  when a red 7 is played: the next player owes 3 cards
hands: {Ann: 3C 4C 5C, Bo: 7H 9C 10C}
pile: 4H
moves: |
  Bo: 7h have a nice day
  Ann: draw
    == Ann has 6
---
scene: More cards go on top of the debt that was answered
rules: |
  a debt may be answered with a 4
  when a 4 is played: the next player owes 2 more cards
hands: {Ann: 3C 4C 5C, Bo: 7H 9C 10C}
pile: 4H
moves: |
  Bo: 7h have a nice day
  Ann: 4c
  Bo: draw
    == Bo has 5
---
scene: The newest rule says what a card counts as, and it is named so
rules: |
  a queen counts as a 2
  a black queen counts as a 5
hands: {Ann: 3C 4C 5C, Bo: QS 9C 10C, Cy: 5H 5C 6C}
pile: 5H
moves: |
  Bo: qs five of spades
    == top QS, suit spades, turn Cy
  Cy: 5c
---
scene: A newer ban beats the wild card
rules: |
  a black card may not be played on a 4
hands: {Ann: 3C 4C 5C, Bo: JC JD 10C}
pile: 4H
moves: |
  Bo: jc
    => Bo +1 Bad card
  Bo: jd
---
scene: A card reverses once, before it skips, and the next player comes after both
rules: |
  when a heart is played: reverse; skip the next player
  when a 2 is played: the next player draws 1 card
hands: {Ann: 3C 4C 5C, Bo: 2H 9C 10C, Cy: 5H 5C 6C, Di: 6H 8C 9C, Ed: 3D 4D 5D}
pile: 4H
moves: |
  Bo: 2h
    == turn Ed, Ed has 4, Ann has 3, Cy has 3
---
scene: The previous player is one seat back as play ran before the card
rules: |
  when a 2 is played: the previous player draws 1 card
hands: {Ann: 3C 4C 5C, Bo: 2H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 2h
    == Ann has 4, turn Ann
---
scene: A rule that fails leaves no trace, and the others still run
rules: |
  counter nines
  when a 9 is played: add 1 to nines; everyone else draws 1 card; the player must say "{the card 5 back}"
  when a 9 is played: reverse if nines is 0
hands: {Ann: 3C 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 9h
    == Ann has 3, turn Ann
---
scene: Rules that trigger each other are cut off
rules: |
  when a player is penalised: the player is penalised for "Again"
hands: {Ann: 3C 4C 5C, Bo: 9H 9C 10C}
pile: 4H
moves: |
  Ann: hello
    => Ann +1 Talking
    => Ann +4 Again
---
scene: A choice made in one sentence is used in another
rules: |
  when a 9 is played: the player names a rank
  a 9 counts as the named rank
hands: {Ann: 3C 4C 5C, Bo: 9C 9D 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 9c four
    == top 9C, turn Cy
---
scene: A finishing ban looks at the last card of a group
game: mao-chatty
rules: |
  a 3 may not be played last
hands: {Ann: 2H 3D, Bo: 3H 4C}
pile: 8H
turn: Ann
moves: |
  Ann: 2h+3d
    => Ann +1 Bad card
  Ann: draw
  Bo: 3h+4c three of hearts, four of clubs, mao
    == winner Bo
---
scene: Jumping in on another player's debt, without an answer, is out of turn
rules: |
  a 9 may be played out of turn
hands: {Ann: 9H 4C 5C, Bo: 7H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 7h have a nice day
  Ann: 9h
    => Ann +1 Playing out of turn
    == turn Cy
