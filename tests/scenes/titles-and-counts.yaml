# Titles, counts, a player's past, and the triggers on the order of play.
scene: A title changes hands once the card that wins it has been judged
game: |
  extends: base
rules: |
  the chairman is whoever last played a king
  when a card is played and the player is the chairman: the player must say "Order"
hands: {Ann: 2H 3H 4H, Bo: KH 5H 6H 10H, Cy: 7H KH 9H 2C}
set: {decks: 2}
pile: AH
moves: |
  Bo: kh
  Cy: 7h
  Ann: 2h
  Bo: 5h
    => Bo +1 Failure to say 'Order'
  Cy: kh
  Ann: 3h
  Bo: 6h
  Cy: 9h
    => Cy +1 Failure to say 'Order'
---
scene: An effect on a title that nobody holds lapses, and the rest of its rule stands
game: |
  extends: base
rules: |
  the chairman is whoever last played a king
  when a 5 is played and the player is not the chairman:
      the chairman draws 2 cards
      the player must say "Vacant" if the chairman is nobody
  when a 5 is played and not (the chairman holds a 2): reverse
hands: {Ann: KH 3H 4H, Bo: 5H 6H 10H, Cy: 5H 8H 9H}
set: {decks: 2}
pile: AH
moves: |
  Bo: 5h
    => Bo +1 Failure to say 'Vacant'
    == turn Ann, Ann has 3, Cy has 3
  Ann: kh
  Cy: 5h
    == Ann has 4
---
scene: The first to play one keeps the title
game: |
  extends: base
rules: |
  the sheriff is whoever first played a 2
  a jack may not be played if the sheriff is not nobody and the player is not the sheriff
hands: {Ann: JH 3H 4H, Bo: 2H JH 6H, Cy: 2H 8H 9H}
set: {decks: 2}
pile: AH
moves: |
  Bo: 2h
  Cy: 2h
  Ann: jh
    => Ann +1 Bad card
  Ann: 3h
  Bo: jh
    == top JH
---
scene: A title outlasts the card that won it, and a card that is turned up wins none
game: |
  extends: base
rules: |
  the chairman is whoever last played a king
  when a king is played: the next player takes the card
  when a 7 is played: turn up a card
  when a 2 is played: the chairman draws 1 card
hands: {Ann: 2H 3H 4H, Bo: KH 5H 6H, Cy: 7H 8H 9H}
set: {decks: 2}
pile: AH
stock: KH
moves: |
  Bo: kh
  Cy: 7h
  Ann: 2h
    == Bo has 3
---
scene: A title may go with a card in the hand, or with any event
game: |
  extends: base
rules: |
  the witch is whoever holds the queen of spades
  the loser is whoever last drew a card
  when a 5 is played: the witch draws 1 card
  when a 7 is played: the loser draws 2 cards; whoever last set off (a player says "Me") draws 3 cards
hands: {Ann: 2H 3H QS, Bo: 5H 7H 6H, Cy: 10H 8H 9H}
pile: AH
stock: 2C 3C
moves: |
  Bo: 5h
    == Ann has 4
  Cy: draw
  Ann: 2h me
  Bo: 7h
    == Cy has 6, Ann has 6
---
scene: Every third, and the first, count the cards that stand, whatever the rule's test says
game: |
  extends: base
rules: |
  when a heart is played every third time and value is more than 2: the player must say "Third"
  when a 7 is played for the first time: the player must say "First"
hands: {Ann: 2H 3H 4H JH, Bo: 7H 5H 6H 7S, Cy: 7H 8H 9H}
set: {decks: 2}
pile: AH
moves: |
  Bo: 7s
    => Bo +1 Bad card
  Bo: 7h
    => Bo +1 Failure to say 'First'
  Cy: 7h
  Ann: 2h
  Bo: 5h
  Cy: 8h
  Ann: 3h
    => Ann +1 Failure to say 'Third'
---
scene: A count includes this move in a when, but not a card that is only being tried
game: |
  extends: base
rules: |
  when a 5 is played: the player must say "{the number of times (a 5 is played)}"
  a 5 may not be played if the number of times (a 5 is played) is 2
hands: {Ann: 5C 3H 4H, Bo: 5H 6H 7H, Cy: 5D 8H 9H}
pile: AH
moves: |
  Bo: 5h one
  Cy: 5d one
    => Cy +1 Failure to say '2'
  Ann: 5c
    => Ann +1 Bad card
---
scene: Each player may have a count of their own
game: |
  extends: base
rules: |
  when a card is played for the second time for each player: the player must say "Twice"
hands: {Ann: 2H 3H 4H, Bo: 5H 6H 7H}
pile: AH
moves: |
  Bo: 5h
  Ann: 2h
  Bo: 6h
    => Bo +1 Failure to say 'Twice'
  Ann: 3h
    => Ann +1 Failure to say 'Twice'
---
scene: A group counts as its cards act, and a card out of turn counts like any other
game: |
  extends: base
set: {group_effect: last}
rules: |
  a card may be grouped with a card if rank is previous rank
  a 5 may be played out of turn
  when a 5 is played for the second time: the player must say "Second"
hands: {Ann: 5S 3H 4H, Bo: 5H 5C 7H, Cy: 5D 8H 9H}
pile: AH
moves: |
  Bo: 5h+5c
  Ann: 5s
    => Ann +1 Failure to say 'Second'
---
scene: The opening card is not counted, even where it takes effect
game: |
  extends: base
set: {opening: effect}
rules: |
  when a heart is played every second time: skip the next player
start: deal
hands: {Ann: 2H 3H 4H, Bo: 5H 6H 7H, Cy: 8H 9H 10H}
stock: KH
moves: |
  Bo: 5h
  Cy: 8h
    == turn Bo
---
scene: A count of drawn cards can't be known in the line that draws
game: |
  extends: base
rules: |
  when a card is drawn and the number of times (a spade is drawn) is 1: the player must say "Spade"
hands: {Ann: 2H 3H 4H, Bo: 5H 6H 7H}
pile: AH
stock: 2S
moves: |
  Bo: draw
  Ann: 2h
  Bo: 5h
    => Bo +1 Failure to say 'Spade'
---
scene: A player's last move is the one before this
game: |
  extends: base
rules: |
  when a card is played and the player last moved by drawing: the player must say "Back"
  when a card is played and the previous player last moved by drawing: the player must say "Shame"
hands: {Ann: 2H 3H 4H, Bo: 5H 6H 7H}
pile: AH
stock: 2S
moves: |
  Bo: draw
  Ann: 2h
    => Ann +1 Failure to say 'Shame'
  Bo: 5h
    => Bo +1 Failure to say 'Back'
  Ann: 3h
  Bo: 6h
---
scene: A player's last card, and none at first
game: |
  extends: base
rules: a card may not be played if suit is suit of the last card of the player
hands: {Ann: 5C 3H 4H, Bo: 5H 5S 7H}
set: {decks: 2}
pile: AH
moves: |
  Bo: 5h
  Ann: 3h
  Bo: 7h
    => Bo +1 Bad card
---
scene: A skip or a penalty is remembered until the player's next move
game: |
  extends: base
rules: |
  when an 8 is played: skip the next player
  when a card is played and the player was skipped: the player must say "Finally"
  when a card is played and the player was penalised: the player must say "Sorry"
hands: {Ann: 2H 3H 4H JH QH, Bo: 8H 5H 6H 7H KH, Cy: 9H 10H AH 2C}
set: {decks: 2}
pile: AH
moves: |
  Bo: 8h
  Ann: 2h
  Bo: 5h
  Cy: 9h
    => Cy +1 Failure to say 'Finally'
  Ann: 3h
  Bo: 6h
  Cy: 10h
    => Cy +1 Failure to say 'Sorry'
---
scene: A player is skipped by a skip, by a missed turn, and by a skip that they accept
game: |
  extends: base
rules: |
  when an 8 is played: skip the next player
  when a 5 is played: the next player misses a turn
  a skip may be answered with a 9
  when a player is skipped: the player draws 1 card
hands: {Ann: 5H 3H 4H, Bo: 8H 6H 7H, Cy: 8H 10H AH}
set: {decks: 2}
pile: AH
stock: 9C 2C 3C
moves: |
  Bo: 8h
    == Cy has 4, turn Ann
  Ann: 5h
    == Bo has 3, turn Cy
  Cy: 10h
  Ann: 3h
  Bo: 6h
  Cy: 8h
    == Ann has 2, turn Bo
---
scene: A skip that could be answered is a skip only once it is accepted
game: |
  extends: base
rules: |
  when an 8 is played: skip the next player
  a skip may be answered with a 9
  when a player is skipped: the player draws 1 card
hands: {Ann: 5H 3H 4H, Bo: 8H 6H 7H, Cy: 9H 10H AH}
pile: KH
moves: |
  Bo: 8h
    == Cy has 3, turn Cy
  Cy: pass
    == Cy has 4, turn Ann
---
scene: Whoever reverses play may say what that calls for in the same line, or by their next move
game: |
  extends: base
rules: |
  nobody may talk
  when an 8 is played: reverse
  when a 9 is played: play goes clockwise
  when play reverses: the player must say "Whoa"
hands: {Ann: 8H 3H 4H, Bo: 8H 9H 7H, Cy: 2H 10H AH}
set: {decks: 2}
pile: KH
moves: |
  Bo: 8h whoa
  Ann: 8h
  Bo: 9h
  Cy: 2h
  Ann: 3h
    => Ann +1 Failure to say 'Whoa'
---
scene: Another player's hand decides a verdict, and a duty that depends on it can wait
game: |
  extends: base
rules: |
  a 5 may not be played if the next player holds an 8
  when a 6 is played and the next player holds suit: the player must say "Follow"
hands: {Ann: 2H 3H 4H, Bo: 5H 6H 7H 10H, Cy: 8H 9H JH}
pile: KH
moves: |
  Bo: 5h
    => Bo +1 Bad card
  Bo: 6h
  Cy: 8h
  Ann: 2h
  Bo: 5h
    => Bo +1 Failure to say 'Follow'
---
scene: A name is banned unless it is owed
game: |
  extends: base
rules: |
  nobody may say a player's name
  when a 5 is played: the player names a player; the named player draws 1 card
hands: {Ann: 2H 3H 4H, Bo: 5H 6H 7H, Cy: 8H 9H JH}
pile: KH
moves: |
  Bo: 5h Cy
    == Cy has 4
  Ann: "well done bo
    => Ann +1 Saying 'Bo'
  Ann: "it is Cy's turn
    => Ann +1 Saying 'Cy'
  Ann: "an announcement
