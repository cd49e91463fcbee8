# The parts of the language that no built-in game and no library rule uses.
scene: The opening card, and whoever last played a kind of card
rules: |
  when a 9 is played: the player must say "{the opening card}"
  when a king is played: whoever last played a 5 draws 2 cards
hands: {Ann: KH 3C 4C, Bo: 5H 9C 10C, Cy: 9H 9D 10D}
pile: 4H
moves: |
  Bo: 5h
  Cy: 9h four of hearts
  Ann: kh
    == Bo has 4
---
scene: A remembered card, colour and count for everyone else
rules: |
  remember a card as echo
  remember a colour as shade
  counter debts for each player
  when a 5 is played: set echo to card; set shade to colour; add 2 to debts of everyone else
  when a 9 is played: the player must say "{echo} {shade} {debts} {debts of whoever played the card 1 back}"
hands: {Ann: KH 3C 4C, Bo: 5H 9C 10C, Cy: 9H 9D 10D}
pile: 4H
moves: |
  Bo: 5h
  Cy: 9h five of hearts red 2 0
---
scene: Any one of several phrases, and one that must come first
rules: |
  when a red card is played: the player must say "Tea" or "Coffee"
  when a heart is played: the player must say "Please"
  "Please" must be said first
hands: {Ann: KH 3C 4C, Bo: 5H 9C 10C, Cy: 9H 9D 10D}
pile: 4H
moves: |
  Bo: 5h please, coffee
  Cy: 9h tea, please
    => Cy +1 Failure to say 'Please' first
---
scene: A ban that holds only sometimes
rules: |
  nobody may say "{rank}" or take 2 cards if colour is red
hands: {Ann: KH 3C 4C, Bo: 4C 9C 10C, Cy: 9H 9D 10D}
pile: 4H
moves: |
  Ann: four
    => Ann +1 Talking
    => Ann +2 Saying 'four'
  Bo: 4c
  Ann: four
    => Ann +1 Talking
---
scene: A card counts as the rank that its player names
rules: |
  when a 3 is played: the player names a rank
  a 3 counts as the named rank
hands: {Ann: KH 3C 4C, Bo: 3C 9C 10C, Cy: 4D 9D 10D}
pile: 4H
moves: |
  Bo: 3c four
    == top 3C
  Cy: 4d
---
scene: A hand-over ends when the last to choose is left with nothing to spare
rules: |
  when a 5 is played: everyone discards a card
  when a player says "oops": the player swaps hands with whoever has the fewest cards
hands: {Ann: KH 3C 4C, Bo: 5H 9C 10C 8C, Cy: 9H}
pile: 4H
moves: |
  Bo: 5h
  Ann: give 3c
  Bo: oops
    => Bo +1 Talking
    == Ann has 2
---
scene: A ban on a card may have its own penalty
rules: |
  a 5 may not be played on a heart or take 3 cards
  a king may not be played last or take 2 cards for "Hubris"
hands: {Ann: KH 3C, Bo: 5H 9C 8H, Cy: KH}
pile: 4H
moves: |
  Bo: 5h
    => Bo +3 Bad card
  Bo: 8h
  Cy: kh
    => Cy +2 Hubris
---
scene: Giving, discarding and missing a turn
rules: |
  when a 5 is played: the player gives a card to whoever has the fewest cards
  when a 9 is played: the player discards a card; the player 2 seats on misses a turn
hands: {Ann: KH 3C, Bo: 5H 9C 10C 8C, Cy: 9H 9D 10D 8D}
pile: 4H
moves: |
  Bo: 5h
  Bo: give 9c
    == Ann holds 9C
  Cy: 9h
  Cy: give 9d
    == Cy has 2
  Ann: kh
    == turn Cy
---
scene: A hand's start
rules: |
  when a hand starts: the dealer must say "Welcome"; everyone else draws 1 card
hands: {Ann: KH 3C 4C, Bo: 5H 9C 10C}
start: deal
stock: 4H
moves: |
  Ann: look
    == Bo has 4, Ann has 3
  Bo: 5h
  Ann: kh
    => Ann +1 Failure to say 'Welcome'
---
scene: A skip is answered, and goes on to the next player
rules: |
  a skip may be answered with a 3
hands: {Ann: KH 5C 4C, Bo: AH 9C 10C, Cy: 3H 9D 10D}
pile: 4H
moves: |
  Bo: ah
    == turn Cy
  Cy: 3h
    == turn Ann
---
scene: An extra turn comes before the next player's, and takes the debt
rules: |
  when a 5 is played: the previous player takes an extra turn; the next player owes 2 cards
hands: {Ann: KH 3C 4C, Bo: 5H 9C 10C, Cy: 9H 9D 10D, Di: 8H 8D 6D}
pile: 4H
moves: |
  Bo: 5h
    == turn Ann
  Ann: draw
    == Ann has 5
  Ann: kh
    == turn Cy
---
scene: A play right after drawing, and a roll that can only go one way
set: {play_after_drawing: may, which_after_drawing: any}
rules: |
  when a card is played right after drawing and a roll of 1 is 1: the player must say "At last"
hands: {Ann: KH 3C 4C, Bo: 5H 9C 10C}
pile: 4H
moves: |
  Bo: draw
  Bo: 5h
    => Bo +1 Failure to say 'At last'
  Ann: kh
---
scene: A kind of card of a rule's own
rules: |
  kind lucky
  a 5 or a red 9 is a lucky card
  when a lucky card is played: the player must say "Lucky {streak}"
hands: {Ann: 9C 3C 4C, Bo: 5H 8C 10C, Cy: 9H 9D 10D}
pile: 4H
moves: |
  Bo: 5h lucky 1
  Cy: 9h lucky 2
  Ann: 9c
---
scene: A price for an honour rule
rules: |
  on your honour "Sit up straight" or take 2 cards for "Slouching"
hands: {Ann: 9C 3C 4C, Bo: 5H 8C 10C}
pile: 4H
moves: |
  Ann: call Bo
    => Bo +2 Slouching
