scene: Case, punctuation, spacing, accents, signs and digits don't count
rules: |
  when a 9 is played: the player must say "That's café number 21"
hands: {Ann: 9S 9D 4C 5C, Bo: 9H 9C 10C 3D}
pile: 4H
moves: |
  Bo: 9h THATS CAFE, NUMBER TWENTY-ONE!
  Ann: 9s 9 of ♠ thatscafé number 21
  Bo: 9c that’s cafe number twenty
    => Bo +1 Failure to say 'That's café number 21'
    => Bo +1 Talking
---
scene: Two numbers side by side are two numbers
rules: |
  when a 9 is played: the player must say "20"
hands: {Ann: 9S 9D 4C 5C, Bo: 9S 9C 10C 3D}
pile: 4S
moves: |
  Bo: 9s 20 9 of spades
  Ann: 9s twenty nine of spades
  Bo: 9c twenty nine
    => Bo +1 Failure to say '20'
    => Bo +1 Talking
---
scene: One typo in each long word and in one short one, but never in a short phrase
hands: {Ann: 7C 4C 5C, Bo: 7H 9C 10C, Cy: 7D}
pile: 4H
moves: |
  Bo: 7h hav a nicce dya
  Cy: 7d have a vrey nice day moa
    => Cy +1 Lying
    => Cy +1 Cheating
    => Cy +1 Failure to win
    => Cy +1 Talking
  Ann: 7c have e very very nice dya
    => Ann +1 Failure to say 'Have a very very nice day'
    => Ann +1 Talking
---
scene: A typo that makes another number is not forgiven
hands: {Ann: 3C 4C 5C, Bo: 8S 9C 10C}
pile: 4S
moves: |
  Bo: 8s eighty of spades
    => Bo +1 Failure to say 'eight of spades'
    => Bo +1 Talking
---
scene: A very too many is one failure, even when none was due
hands: {Ann: 7C 4C 5C, Bo: 7H 9C 10C}
pile: 4H
moves: |
  Bo: 7h have a very nice day
    => Bo +1 Failure to say 'Have a nice day'
  Ann: 7c have a very very very nice day, friend
    => Ann +1 Failure to say 'Have a very nice day'
    => Ann +1 Talking
---
scene: A waiting duty outlasts a bad card and the clock, and is owed once
rules: |
  when a king is played: everyone else must say "All hail"
hands: {Ann: KD 4C 5C, Bo: KH 9C 10C, Cy: 5D 5C 6C}
pile: 4H
moves: |
  Bo: kh
  Cy: 5c
    => Cy +1 Bad card
  wait
    => Cy +1 Failure to play
  Ann: kd all hail
  Bo: all hail
  Bo: draw
  Cy: 5d
    => Cy +1 Failure to say 'All hail'
---
scene: A waiting gesture goes with a draw, a spelled-out play or a pass
game: mau-mau
rules: |
  when a king is played: everyone else must do "bow"
hands: {Ann: 9S 10S QS, Bo: KH 9C 10C, Cy: 9H 9D 10D, Di: AS AD QD}
pile: 10H
stock: QH 7C
moves: |
  Bo: kh
  Cy: play nine of hearts *bow*
    == top 9H
  Di: draw *bows*
    == Di has 4
  Di: pass
    == turn Ann
---
scene: A missed phrase may be said late, until the next play or draw that stands
hands: {Ann: 3S 4C 5C, Bo: 9S 9C 10C, Cy: 5S 5C 6D}
pile: 4S
moves: |
  Bo: 9s
    => Bo +1 Failure to say 'nine of spades'
  Ann: nine of spades
    => Ann +1 Talking
  Cy: 6d
    => Cy +1 Bad card
  Bo: nine of spades
  Cy: 5s
    => Cy +1 Failure to say 'five of spades'
  Ann: draw
  Cy: five of spades
    => Cy +1 Talking
---
scene: An insistent referee goes back to the turn once the phrase is said
set: {insist: on}
hands: {Ann: 3C 4C 5C, Bo: 9H 9C}
pile: 4H
moves: |
  Bo: 9h
    => Bo +1 Lying
    => Bo +1 Cheating
  wait
    => Bo +1 Repeated failure to say 'Last card'
  wait
    => Bo +1 Repeated failure to say 'Last card'
    == turn Ann
  Bo: last card
  wait
    => Ann +1 Failure to play
---
scene: A card sent back excuses its words from talking, but from no other ban
hands: {Ann: JS 4C 5C, Bo: 9C 10C}
pile: 4H
moves: |
  Ann: js jack of spades, clubs
    => Ann +1 Playing out of turn
    == suit hearts
  Bo: 9c last card
    => Bo +1 Bad card
    => Bo +1 Lying
  Bo: 9c oops
    => Bo +1 Bad card
    => Bo +1 Talking
---
scene: A ban is lifted for whoever owes the phrase, and for nobody else
rules: |
  nobody may say "hello"
  when a 9 is played: the player must say "hello"
hands: {Ann: 3C 4C 5C, Bo: 9H 9C 10C}
pile: 4H
moves: |
  Bo: 9h hello hello
    => Bo +1 Talking
  Ann: hello hello
    => Ann +1 Talking
    => Ann +1 Saying 'hello'
  Ann: helo
    => Ann +1 Talking
---
scene: What is no call in the race for a suit
hands: {Ann: 3C 9C 5C, Bo: JH 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: jh
  Ann: nine of clubs
    => Ann +1 Talking
  Ann: point of order, clubs
  Ann: clubs. End point of order
    == suit hearts
  Cy: ♦
    == suit diamonds
  Ann: spades
  Cy: draw
  Ann: clubs
    => Ann +1 Talking
    == suit diamonds
---
scene: A missed name doesn't hold up the mover's call
hands: {Ann: JS 4C 5C, Bo: JH 9C}
pile: 4H
moves: |
  Bo: jh clubs last card
    == suit clubs
  Ann: js diamonds
    => Ann +1 Failure to say 'jack of spades'
    == suit diamonds
---
scene: Only a player just penalised may say bad call
hands: {Ann: 3C 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Ann: bad call
    => Ann +1 Talking
  Ann: bad call
  Bo: 9h
  Ann: bad call
    => Ann +1 Talking
---
scene: Questions, and questions about the rules
hands: {Ann: 3C 4C 5C, Bo: 7H 9C 10C}
pile: 4H
moves: |
  Ann: point of order
  Ann: how nice
  Ann: is it raining?
  Ann: how does this work?
    => Ann +1 Asking about the rules
  Ann: what a silly rule
    => Ann +1 Asking about the rules
  Ann: pass me the ruler
---
scene: A question mark may end a due phrase
game: mao-chatty
hands: {Ann: 7C 4C 5C, Bo: 7H 9C 10C}
pile: 4H
moves: |
  Bo: 7h have a nice day?
  Ann: 7c have a very nice day, eh? eh?
    => Ann +1 Asking a question
  Ann: I love these rules
---
scene: Swearing is whole words, once a line
game: mao-chatty
hands: {Ann: 3C 4C 5C, Dick: 7H 9C 10C}
pile: 4H
moves: |
  Ann: Dick thinks he'll win
  Ann: hell and damn
    => Ann +1 Swearing
---
scene: Verbs and codes that are only words
game: mao-chatty
hands: {Ann: 3C 4C 5C, Bo: AH 9C 10C}
pile: 4H
moves: |
  Bo: pass the crisps
  Bo: look at that
  Bo: wait a moment
  Bo: call a taxi
  Bo: as you wish
  Bo: play as you like
  Bo: "draw
    == Bo has 3, turn Bo
  Bo: as
    => refused
  Bo: ah well
    == top AH
---
scene: A due phrase is no slip, and may start with a verb
rules: |
  when a 9 is played: everyone else must say "Help"
  when a 5 is played: everyone else must say "Draw your swords"
hands: {Ann: 3C 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Ann: help
    => refused
  Bo: 9h
  Ann: help
  Cy: 5h help
  Ann: draw your swords
    == Ann has 3, turn Ann
---
scene: A noise is heard said or acted, under any rule
rules: |
  when a 4 is played: the player must say "Moo"
  when a 5 is played: the player must do "quack" * 2
  when a 6 is played: the player must do something
  when a player says "woof": the player draws 1 card; the player may do "woof"
hands: {Ann: 6H 10C KC, Bo: 4H 5H 10D 3C, Cy: 5D 4D AD 3D}
pile: 9H
moves: |
  Bo: 4h *moos*
  Cy: 4d moo
  Ann: *woof*
    == Ann has 4
  Ann: draw
  Bo: 10d
  Cy: 5d quack quack
---
scene: Other gestures are not said, and the wrong number of a noise is one failure
rules: |
  when a 4 is played: the player must do "knock"
  when a 5 is played: the player must do "quack twice"
  when a 6 is played: the player must do something
hands: {Ann: 6H 10C KC, Bo: 4H 10D 3C, Cy: 5H 4D AD}
pile: 9H
moves: |
  Bo: 4h knock
    => Bo +1 Failure to knock
    => Bo +1 Talking
  Cy: 5h quack
    => Cy +1 Failure to quack twice
  Ann: 6h baa
