scene: A later skip in another sentence of the rule doesn't move the next player either
rules: |
  rule "Fours"
  when a 4 is played: the next player draws 2 cards
  when a red 4 is played: skip the next player
hands: {Ann: 9C 10C KC, Bo: 4H 9D 10D, Cy: QC 8D AD, Di: 5C 6C 8C}
pile: 9H
moves: |
  Bo: 4h
    == Cy has 5, Di has 3, turn Di
---
scene: An earlier skip does move the next player, as does another rule's
rules: |
  when a 4 is played: skip the next player; the next player draws 2 cards
  when an ace is played: the next player draws 1 card; skip the next player if suit is clubs
hands: {Ann: 9C 10C KC, Bo: 4H 9D 10D, Cy: QC 8D AD, Di: AH 6C 8C}
pile: 9H
moves: |
  Bo: 4h
    == Cy has 3, Di has 5, turn Di
  Di: ah
    == Ann has 3, Bo has 3, turn Bo
---
scene: A trigger's test sees whom its skip would fall on, after a reversal
rules: |
  when a 2 is played and hand size of the next player is 1: skip the next player; the player must say "Phew"
hands: {Ann: 9C, Bo: 2H 9D 10D, Cy: QC 8D AD, Di: 5C 6C 8C}
pile: 9H
moves: |
  Bo: 2h phew
    == turn Di
---
scene: A direction set outright beats an older reversal
rules: |
  when a red card is played: play goes clockwise
hands: {Ann: 9C 10C KC, Bo: 2H 9D 10D, Cy: 2C 8D AD}
pile: 9H
moves: |
  Bo: 2h
    == turn Cy
  Cy: 2c
    == turn Bo
---
scene: A demand for one rank replaces matching, but lifts no ban
rules: |
  a club may not be played on a heart
  only a 5 may be played on a king
hands: {Ann: 9C 10C KC, Bo: KH 9D 10D, Cy: 5C 5D AD}
pile: 9H
moves: |
  Bo: kh
  Cy: 5c
    => Cy +1 Bad card
  Cy: 5d
    == top 5D
---
scene: A wider demand, and a limit on the last card, must still match
rules: |
  only an even card may be played on a 9
  only a diamond may be played if hand size is 0
hands: {Ann: 9C 10C KC, Bo: 4C 4H 10D, Cy: 5D}
pile: 9H
moves: |
  Bo: 4c
    => Bo +1 Bad card
  Bo: 4h
  Cy: 5d mao
    => Cy +1 Bad card
    => Cy +1 Taking the name of Mao in vain
---
scene: Whoever may neither play nor draw passes, and a debt can still be paid
rules: |
  nobody may draw
hands: {Ann: 9C 10C KC, Bo: 4C 3D 10D, Cy: 7H 8D AD}
pile: 9H
moves: |
  Bo: draw
    => Bo +1 Failure to play
  Bo: pass
  Cy: 7h have a nice day
  Ann: draw
    == Ann has 4
stock: 3C
---
scene: A draw's rules see whether the player could have played, and count only their own draws
rules: |
  when a card is drawn and the player can play: the player must say "Tactics"
  when a card is drawn and draw streak is 2: the player must say "Again"
hands: {Ann: 9C 10C KC, Bo: 4C 3D 10D, Cy: 7H 8D AD}
pile: 9H
stock: 5H 3S 4S
moves: |
  Bo: draw
  Cy: draw tactics
  Ann: 9c
  Bo: draw tactics, again
---
scene: A joker that no rule places goes on anything
game: mau-mau
set: {jokers: 2}
hands: {Ann: 9C 10C KC, Bo: JK 9D 10D, Cy: QC 8D AD}
pile: 9H
moves: |
  Bo: jk
  Cy: qc
    == top QC
---
scene: Turning up cards for ever stops
game: mau-mau
rules: |
  when a card is turned up: turn up a card
hands: {Ann: 9C 10C KC, Bo: 9H 9D 10D}
start: deal
moves: |
  Bo: draw
    == hand goes on
