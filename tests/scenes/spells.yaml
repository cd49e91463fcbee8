# Spells and named states. The base game has no rule but matching.
scene: A spell covers so many turns after the one that starts it
game: |
  extends: base
rules: a heart may not be played for 2 turns after an ace is played
hands: {Ann: 2H 3H 4H, Bo: AH 5H 6H, Cy: 7H 8H 9H}
pile: KH
stock: 2S 3S
moves: |
  Bo: ah
  Cy: 7h
    => Cy +1 Bad card
  Cy: draw
  Ann: 2h
    => Ann +1 Bad card
  Ann: draw
  Bo: 5h
    == top 5H
---
scene: Starting it again renews it, and a card that is sent back starts nothing
game: |
  extends: base
rules: |
  when a card is played for a turn after an ace is played: the player must say "Hush"
hands: {Ann: 2H 3H 4H AS, Bo: AH 5H 6H, Cy: AH 8H 9H}
set: {decks: 2}
pile: KH
moves: |
  Bo: ah
  Cy: ah hush
  Ann: 2h
    => Ann +1 Failure to say 'Hush'
  Bo: 5h
  Cy: 8h
  Ann: as
    => Ann +1 Bad card
  Ann: 3h
  Bo: 6h
---
scene: It holds for the rest of the turn that starts it, and a skipped player's turn is not counted
game: |
  extends: base
rules: |
  when an ace is played: the player plays again
  when a 5 is played: skip the next player
  when a card is played for a turn after an ace is played: the player must say "Hush"
hands: {Ann: 2H 3H 4H, Bo: AH 5H 6H 10H, Cy: 7H 8H 9H}
pile: KH
moves: |
  Bo: ah
  Bo: 5h
    => Bo +1 Failure to say 'Hush'
  Ann: 2h
    => Ann +1 Failure to say 'Hush'
  Bo: 6h
---
scene: A round is a turn for each player
game: |
  extends: base
rules: |
  when a card is played for a round after an ace is played: the player must say "Hush"
hands: {Ann: 2H 3H 4H, Bo: AH 5H 6H, Cy: 7H 8H 9H}
pile: KH
moves: |
  Bo: ah
  Cy: 7h hush
  Ann: 2h hush
  Bo: 5h
    => Bo +1 Failure to say 'Hush'
  Cy: 8h
---
scene: Their next turn is their own, and a card out of turn is no turn
game: |
  extends: base
rules: |
  a 10 may be played out of turn
  when a card is played on their next turn after a 4 is played: the player must say "Again"
hands: {Ann: 2H 3H JH QH, Bo: 4H 5H 6H 10H AH, Cy: 7H 8H 9H 2C 3C}
pile: KH
moves: |
  Bo: 4h
  Cy: 7h
  Bo: 10h
  Cy: 8h
  Ann: 2h
  Bo: 5h
    => Bo +1 Failure to say 'Again'
  Cy: 9h
  Ann: 3h
  Bo: 6h
---
scene: Everyone has a next turn after a hand starts
game: |
  extends: base
rules: a red card may not be played on their next turn after a hand starts
start: deal
hands: {Ann: 2H 3H 4H, Bo: 5H 6H 7H}
stock: KH 2S 3S 4S 5S
moves: |
  Bo: 5h
    => Bo +1 Bad card
  Bo: draw
  Ann: 2h
    => Ann +1 Bad card
  Ann: draw
  Bo: 5h
    == top 5H
---
scene: A state holds for the card that ends it, and not for the one that starts it
game: |
  extends: base
rules: |
  night lasts from when an ace is played until a 9 is played
  when a card is played during night: the player must say "Goodnight"
hands: {Ann: 9H 3H 4H, Bo: AH 5H 6H, Cy: 7H 8H 2H}
pile: KH
moves: |
  Bo: ah
  Cy: 7h
    => Cy +1 Failure to say 'Goodnight'
  Ann: 9h
    => Ann +1 Failure to say 'Goodnight'
  Bo: 5h
---
scene: A card that could both start and end a spell switches it
game: |
  extends: base
rules: |
  when a card is played from when a 9 is played until a 9 is played: the player must say "Please"
hands: {Ann: 9D 3D 4H, Bo: 9H 5D 6H, Cy: 7H 9D 2H}
set: {decks: 2}
pile: KH
moves: |
  Bo: 9h
  Cy: 9d
    => Cy +1 Failure to say 'Please'
  Ann: 3d
  Bo: 5d
---
scene: A spell is over at its end or after its length, whichever comes first
game: |
  extends: base
rules: |
  when a card is played for 9 turns after an ace is played until a card is drawn: the player must say "Hush"
hands: {Ann: 2H 3H 4H, Bo: AH 5H 6H, Cy: 7H 8H 9H}
pile: KH
stock: 2S 3S
moves: |
  Bo: ah
  Cy: 7h
    => Cy +1 Failure to say 'Hush'
  Ann: draw
  Bo: 5h
---
scene: With no start it holds from the deal, and each player may have to end their own
game: |
  extends: base
rules: a king may not be played until a queen is played for each player
hands: {Ann: 2H 3H 4H, Bo: QH KH 6H, Cy: KH 8H 9H}
set: {decks: 2}
pile: 5H
moves: |
  Bo: qh
  Cy: kh
    => Cy +1 Bad card
  Cy: 8h
  Ann: 2h
  Bo: kh
    == top KH
---
scene: One player's spell is counted in the table's turns, and anyone's card may end it
game: |
  extends: base
rules: |
  when a card is played for 2 rounds after a 4 is played for each player until a king is played: the player must say "Cursed"
hands: {Ann: 2H 3H JH, Bo: 4H 5H 6H 10H, Cy: 7H KH 9H}
pile: AH
moves: |
  Bo: 4h
  Cy: 7h
  Ann: 2h
  Bo: 5h
    => Bo +1 Failure to say 'Cursed'
  Cy: kh
  Ann: 3h
  Bo: 6h
---
scene: Talk is judged once the card is down, so a ban on it binds the line that starts it and frees the one that ends it
game: |
  extends: base
rules: nobody may talk from when a queen is played until a king is played
hands: {Ann: 2H 3H 4H, Bo: QH 5H 6H, Cy: KH 8H 9H}
pile: 7H
moves: |
  Bo: qh hello
    => Bo +1 Talking
  Cy: kh hello
---
scene: An event's own test sees a state as the move found it
game: |
  extends: base
rules: |
  dusk lasts after a red card is played
  night lasts after (a card is played and during dusk)
  when a card is played during night: the player must say "Goodnight"
hands: {Ann: 2H 3H 4H, Bo: AH 5H 6H, Cy: 7H 8H 9H}
pile: KH
moves: |
  Bo: ah
  Cy: 7h
  Ann: 2h
    => Ann +1 Failure to say 'Goodnight'
---
scene: Two rules' spells are kept apart
game: |
  extends: base
rules: |
  rule "One"
  when a card is played for a turn after an ace is played: the player must say "One"
  rule "Two"
  when a card is played for a turn after a 7 is played: the player must say "Two"
hands: {Ann: 2H 3H 4H, Bo: AH 5H 6H, Cy: 7H 8H 9H}
pile: KH
moves: |
  Bo: ah
  Cy: 7h one
  Ann: 2h two
  Bo: 5h
---
scene: A bad card that stands until it is called takes its spell back with it
game: |
  extends: base
set: {enforcement: players}
rules: a heart may not be played after an ace is played
hands: {Ann: 2H 3H 4H, Bo: AS 5H 6H, Cy: 7H 8H 9H}
pile: KH
moves: |
  Bo: as
  Cy: call Bo
    => Bo +1 Bad card
  Bo: 5h
  Cy: call Bo
    => Cy +1 Bad call
