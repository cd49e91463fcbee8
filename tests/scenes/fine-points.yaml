scene: The same in the plain form, where two play
game: mau-mau
rules: |
  when a 10 is played: the next player draws 2 cards; skip the next player
hands: {Ann: 9C 10C KD, Bo: 10H 10D KH}
pile: 9H
moves: |
  Bo: 10h
    == Ann has 5, Bo has 2, turn Bo
---
scene: A skip's own test is about the player whom it would skip
game: mau-mau
rules: |
  when a 10 is played: skip the next player if hand size of the next player is 1
hands: {Ann: 9C 10C KD, Bo: 10H 10D KH, Cy: QC}
pile: 9H
moves: |
  Bo: 10h
    == turn Ann
---
scene: One speech meets every duty to say something
rules: |
  when a heart is played: the player may say something
  when a 5 is played: the player must say something
  when a red card is played: the player must say something
hands: {Ann: 9C 10C KC, Bo: 5H 9D 10D, Cy: QC 8D AD}
pile: 5C
moves: |
  Bo: 5h what lovely weather
    == Bo has 2
---
scene: Only the card's name has to come before a suit call
hands: {Ann: 3D 4C 5C, Bo: JH 9C, Cy: QC 8D AD}
pile: 4H
moves: |
  Bo: jh clubs, last card
    == suit clubs, Bo has 1
---
scene: Choices and phrases come in any order
rules: |
  when a jack is played: the player names a rank; the player must say "Oof"
hands: {Ann: 9C 10C KC, Bo: JD 9D 10D, Cy: QC 8D AD}
pile: 6H
moves: |
  Bo: jd ace, Oof, clubs
    == suit clubs
---
scene: Signs are heard as their words
rules: |
  when a 4 is played: the player must say "{value - 5}"
  when a 9 is played: the player must say "{value * 10} percent"
hands: {Ann: 9D 10C 3D, Bo: 4C 9C 10D, Cy: 4D KC AD}
pile: 3C
moves: |
  Bo: 4c minus one
  Cy: 4d -1
  Ann: 9d 90%
---
scene: A card typed in full-width characters is that card
rules: |
  when a 9 is played: the player must do "knock"
hands: {Ann: 9C 10C KC, Bo: 9H 9D 3D, Cy: QC 8D AD}
pile: 5H
moves: |
  Bo: ９ｈ ＊knock＊
    == top 9H, Bo has 2, turn Cy
---
scene: Anything goes on a joker that no rule speaks of
game: mau-mau
set: {jokers: 2}
hands: {Ann: 9C 10C KC, Bo: QH 9D 10D, Cy: QC 8D AD}
start: deal
stock: JK 9H
moves: |
  Bo: 9d
    == top 9D
---
scene: Cards are turned up until a plain one comes
game: mau-mau
rules: |
  when a 7 or an 8 or a jack is turned up: turn up a card
hands: {Ann: 9C 10C KC, Bo: 9H 9D 10D, Cy: QH KD AH}
start: deal
stock: 7H 8H JH 7S 8S JS 10H
moves: |
  Bo: 9h
    == top 9H
---
scene: A demand for one suit replaces matching
rules: |
  After a king, the next player must play a heart.
hands: {Ann: 9C 10C KD, Bo: KC 9D 10D, Cy: 5H 8C AD}
pile: 9C
moves: |
  Bo: kc
  Cy: 8c
    => Cy +1 Bad card
  Cy: 5h
    == top 5H
---
scene: A rule sets the direction outright
rules: |
  when a black card is played: play goes anticlockwise
hands: {Ann: 9C 10C KC, Bo: 5C 8D 10D, Cy: 9H 8C AD}
pile: 5H
moves: |
  Bo: 5c
    == turn Ann
  Ann: 9c
    == turn Cy
---
scene: Several turns are missed
rules: |
  when a 4 is played: the next player misses 2 turns
hands: {Ann: 9H 10H KH 3H, Bo: 4H 8H 6H 3H, Cy: 9C 8C AD}
pile: 5H
moves: |
  Bo: 4h
  Ann: 9h
  Bo: 8h
    == turn Ann
  Ann: 10h
  Bo: 6h last card
    == turn Cy
---
scene: A test of the hand against a fact
rules: |
  a king may not be played if the player holds previous suit
hands: {Ann: 9D 10C KC, Bo: KD 8H 10D, Cy: 9C 8C AD}
pile: KH
moves: |
  Bo: kd
    => Bo +1 Bad card
---
scene: A reversal comes first, and then the same player draws and is skipped
game: mau-mau
rules: |
  when a 10 is played: reverse; the next player draws 2 cards; skip the next player
hands: {Ann: 9C 10C KD, Bo: 10H 10D KH, Cy: QC 9S, Di: 9H 9D KS}
pile: QH
moves: |
  Bo: 10h
    == Ann has 5, turn Di
---
scene: Phrases and gestures may follow a suit call
rules: |
  when a jack is played: the player must say "Oof"; the player must do "knock"
hands: {Ann: 3D 4C 5C, Bo: JS 9C, Cy: QC 8D AD}
pile: 4S
moves: |
  Bo: js jack of spades, hearts, *knock* last card, oof
    == suit hearts, Bo has 1
---
scene: A noise that is acted sets off a rule about saying it
rules: |
  when a 9 is played: the player must do "moo"
  when a 10 is played: the player must say "woof"
  when a player says "woof": the player draws 1 card
hands: {Ann: 3D 4C 5C, Bo: 9C 3C 4D, Cy: 10C 8D AD}
pile: 4C
moves: |
  Bo: 9c moo
    == Bo has 2
  Cy: 10c *woof*
    == Cy has 3
---
scene: Sums, prices and places are heard as their words
rules: |
  when a 4 is played: the player must say "{value * 5} plus {value} = {value * 6}"
  when a 9 is played: the player must say "$9 & 50%"
  when a 10 is played: the player must say "we're #1"
hands: {Ann: 10C 4D 5C, Bo: 4C 3C 4D, Cy: 9C 8D AD}
pile: 3C
moves: |
  Bo: 4c twenty plus four equals twenty four
  Cy: 9c nine dollars and fifty percent
  Ann: 10c we're number one
