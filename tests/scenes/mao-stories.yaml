# Two sample games, one from a school and one from Cambridge, cut into scenes that are each consistent.
scene: School, from the deal to the first reversal
game: mao-school
start: deal
hands:
  Ann: 8S 2C 7H AS 2H
  Bo: 9S JH 3C 8H 5D
  Cy: 9H 7S 3S AC 7D
  Di: 7H KC 7C 6S 2D
stock: KD KD 4S
moves: |
  Di: look
    => Di +1 Touching cards too soon
  Di: you bitch
    => Di +1 Swearing
  Ann: look
    == top 4S, turn Bo
  Bo: 9s 9 of spades
  Cy: 9h
  Di: 7h 7 of hearts
    => Di +1 Talking
    => Di +1 Failure to say 'Have a nice day'
  Ann: draw penalty card
    == Ann has 6, turn Bo
  Bo: jh
  Cy: Spades!
  Ann: Diamonds!
    == suit spades
  Ann: Point of Order
  Di: look
    => Di +1 Touching cards during a Point of Order
  Di: look
    => Di +1 Touching cards during a Point of Order
    == Di has 10
  Ann: which of us was first?
  Bo: Cy was, so spades. End Point of Order.
    == point of order off, suit spades
  Di: Wait, can anyone stop a point of order?
    => Di +1 Asking about the rules
    == point of order on
  Di: is this a point of order now?
    => Di +1 Saying Point of Order during a Point of Order
  Di: aha
  Ann: still spades. End Point of Order.
  Cy: 7s Have a nice day!
    => Cy +1 Failure to say 'seven of spades'
  Di: draw Penalty Card
  Ann: 8s 8 of spades
    == turn Di
  wait
    => Di +1 Failure to play
    == turn Cy
  Cy: 3s 3 of spades
  Bo: 3c
  Ann: draw
  Di: kc
    == Di has 13, turn Cy
---
scene: School, a failure to win
game: mao-school
set: {direction: right}
turn: Cy
hands:
  Ann: 2C 7H AS 2H
  Bo: 7H 8H 5D
  Cy: AC 7D
  Di: 7C 6S 2D
pile: KC
moves: |
  Cy: ac Last Card!
    == turn Ann
  Ann: 2c
  Di: 7c Have a nice day!
  Cy: 7d Have a very nice day!
    => Cy +1 Failure to win
    == hand goes on, Cy has 1
  Cy: oops, I forgot
    => Cy +1 Talking
  Ann: 7h Have a very, very nice day!
    => Ann +1 Playing out of turn
  Bo: 7h Have a very, very nice day!
  Ann: draw penalty card
    == Ann has 5, turn Di
---
scene: School, the dealer goes out
game: mao-school
turn: Di
hands:
  Ann: AS 2H 8D
  Bo: 8H 5D 4D
  Cy: 2S 9D 9C
  Di: 6S 2D KH KD
pile: 6H
moves: |
  Di: 6s
    => Di +1 Failure to say 'six of spades'
  Ann: as Ace of Spades
    == turn Cy
  Cy: 2s 2 of spades
  Di: 2d
  Ann: 2h Last Card
  Bo: 8h
    == turn Ann
  Ann: 8d Mao
    == winner Ann
---
scene: School, a new rule overrides the ace of diamonds
game: mao-school
set: {direction: right}
rules: |
  when a diamond is played: skip 2 players
hands:
  Bo: 3C 4C 5C
  Cy: 2D 9D 9C
  Di: 6S KH KD
  Ann: AD 2H 8D
pile: AH
moves: |
  Ann: ad
    == turn Bo
  Cy: 2d
    => Cy +1 Playing out of turn
  wait
    => Bo +1 Failure to play
  Cy: Bad call!
    == Cy has 4
---
scene: Cambridge, the whole story
game: mao-cambridge
hands:
  Ann: 10S 3C 8C 8D 4H
  Bo: 5D AC 3D 6D 4H
  Cy: 5S 10D JK 4D 10D
  Di: 7S 8H JH 7D 9D
  Ed: 8D JK JC 7C QD
pile: 2D
moves: |
  Bo: 5d
  Cy: 5s
    => Cy +1 Failure to say 'five of spades'
  wait
    => Cy +1 Repeated failure to say 'five of spades'
    == turn Di
  Cy: Bugger. Five of spades.
    => Cy +1 Ungentlemanly conduct
    => Cy +1 Talking
  Di: 7s Seven of spades. Have a nice day.
  Ed: draw Taking a penalty card
    == Ed has 7, turn Ann
  Ann: 10s ten of spades
  wait
    => Cy +1 Failure to play
    == turn Cy
  Cy: 10d ten of diamonds
    => Cy +1 Talking
  Ed: 8d
  Di: 8h
  Ed: jk That's the badger! Ace of spades, ace of spades, clubs.
    == suit clubs, turn Ann
  Ann: 3c
  Bo: ac
  Di: spades!
  Cy: jk That's the badger. Jack of spades.
    => Cy +1 Failure to say 'jack of spades'
  Ann: Point of Order
  Ann: the call stands. End of Point of Order.
  Cy: Jack of spades
  Di: jh
  Ed: jc
  Ann: 8c
  Ed: 7c Have a nice day!
  Di: 7d Have a very nice day. Last card.
  Cy: 4d
    => Cy +1 Failure to take a penalty card
  Cy: draw Taking a penalty card
  Bo: 3d
  Ann: 8d Last card
  # The story's players overlook this one.
  Bo: 6d
    => Bo +1 Failure to say 'Last card'
  Cy: 10d
  Di: 9d Mao!
    => Di +1 Playing out of turn
    => Di +1 Taking the name of Mao in vain
    => Di +1 Lying
    => Di +1 Cheating
    => Di +1 Ungentlemanly conduct
    == Di has 6, hand goes on
  Ed: qd
    == top QD, turn Ann
---
scene: Chatty, talk but don't ask
game: mao-chatty
hands:
  Ann: 3C 4C 5C
  Bo: 9C 10C QC
pile: 4H
stock: 9H
moves: |
  Bo: nice weather. is it my go?
    => Bo +1 Asking a question
  Bo: 9h
    => Bo +1 Bad card
  Bo: point of order
  Bo: what do sevens do?
  Bo: look
    => Bo +1 Touching cards during a Point of Order
  Bo: cards up
    == point of order on
  Ann: cards up
    == point of order off
  Bo: draw
  Ann: draw
  Bo: 9h at last
    == top 9H
---
scene: Chatty, a series
game: mao-chatty
hands:
  Ann: 3C 4C 5C
  Bo: 3H 4S 5D 9C 10C
pile: 8H
moves: |
  Bo: 3h+5d
    => Bo +1 Bad card
  Bo: 3h+4s+5d three of hearts, five of diamonds
    == top 5D, Bo has 3, turn Ann
