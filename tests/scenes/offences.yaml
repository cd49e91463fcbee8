scene: A card that is bad and out of turn is called once
hands: {Ann: 3C 4C 5C, Bo: 9H 9C 10C}
pile: 4H
moves: |
  Ann: 3c
    => Ann +1 Playing out of turn
  Ann: pass
    => Ann +1 Playing out of turn
    == turn Bo, top 4H, Ann has 5
---
scene: What is no move is refused, even in a secret game
hands: {Ann: 3C 4C 5C, Bo: 9H 9C 10C}
pile: 4H
moves: |
  Zed: draw
    => refused
  Ann: kd damn
    => refused
  Bo: 9h+9h
    => refused
  Bo: give 9h
    => refused
  Ann: call Bo
    => refused
  Bo:
    => refused
  Bo: /help
    == Ann has 3, Bo has 3, turn Bo
---
scene: Nothing is a move once the hand is over
hands: {Ann: 3H 4C 5C, Bo: 9H}
pile: 4H
moves: |
  Bo: 9h mao
  Ann: damn
    => refused
  wait
    => refused
  Ann: look
    => refused
    == winner Bo, Ann has 3
---
scene: A pass with nothing to end is a failure to play, and the debt is dealt too
hands: {Ann: 3C 4C 5C, Bo: 7H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 7h have a nice day
  Cy: pass
    => Cy +1 Failure to play
    == Cy has 5, turn Ann
  Ann: draw
    == Ann has 4, turn Bo
---
scene: Where the turn stays, so does the debt
set: {timeout: stays}
hands: {Ann: 3C 4C 5C, Bo: 7H 9C 10C}
pile: 4H
moves: |
  Bo: 7h have a nice day
  Ann: pass
    => Ann +1 Failure to play
  wait
    => Ann +1 Failure to play
    == Ann has 5, turn Ann
  Ann: 3c
    => Ann +1 Failure to take a penalty card
---
scene: A group that the game doesn't allow is a bad card
hands: {Ann: 3C 4C 5C, Bo: 9H 9C 10C 3D}
pile: 4H
moves: |
  Bo: 9h+9c
    => Bo +1 Bad card
    == top 4H, Bo has 5, turn Bo
---
scene: A missed choice leaves the card its own suit, and the rest of the rule stands
rules: |
  when a 9 is played: the player names a suit; skip the next player
  when a 5 is played: the player names a rank
  when a 6 is played: the player names a card
hands: {Ann: 5H 4C 5C, Bo: 9H 6H 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 9h
    => Bo +1 Failure to name a suit
    == suit hearts, turn Ann
  Ann: 5h
    => Ann +1 Failure to name a rank
  Bo: 6h kings
    => Bo +1 Failure to name a card
    => Bo +1 Talking
---
scene: Before the dealer looks, nothing but the call happens
start: deal
hands: {Ann: 3C 4C 5C, Bo: 7H 9C 10C}
stock: KD KD QD QD 10D 7C
moves: |
  Bo: 7h have a nice day
    => Bo +1 Touching cards too soon
  Bo: draw
    => Bo +1 Touching cards too soon
  Ann: pass
    => Ann +1 Touching cards too soon
  Bo: lovely weather
  Bo: what are the rules
    => Bo +1 Asking about the rules
  Bo: Mao
    => Bo +1 Taking the name of Mao in vain
  wait
  Ann: look
    == top 7C, turn Bo, Bo has 7
  Bo: look
  Bo: 7h have a nice day
  Bo: lovely weather
    => Bo +1 Talking
---
scene: A terse table says one word for each call
set: {calls: terse}
hands: {Ann: 3C 4C 5C, Bo: 9H 9C}
pile: 4H
moves: |
  Bo: 9h damn
    => Bo +4 Penalty
---
scene: At the hand limit the call is still made, and a debt is still dealt
set: {hand_limit: 4}
hands: {Ann: 3C 4C 5C, Bo: 7H 9C 10C}
pile: 4H
rules: |
  nobody may say "um" or take 3 cards
moves: |
  Ann: um
    => Ann +1 Talking
    => Ann +0 Saying 'um'
  Bo: 7h have a nice day
  Ann: draw
    == Ann has 5
---
scene: One secret rule turns refusals into penalties
game: mau-mau
rules: |
  when a king is played: the player must do "bow"
hands: {Ann: 9C 10C KC, Bo: JH 9D 10D KD}
pile: 9H
stock: AS AC QS KS
moves: |
  Ann: draw
    => Ann +1 Playing out of turn
  Bo: jh
    => Bo +1 Failure to name a suit
    == suit hearts
  Ann: pass
    => Ann +1 Failure to play
    == turn Bo
