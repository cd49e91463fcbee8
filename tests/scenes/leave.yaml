# Leave at a price, and sentences that take the place of matching.
scene: The price is paid only by a card that needed leave
game: |
  extends: base
rules: |
  nobody may talk
  a queen may be played on anything by saying "please" and drawing 2 cards
hands: {Ann: QD 3H 4H, Bo: QH 6H 7H, Cy: 8H 9H JH}
pile: KH
stock: 2C 3C 4C
moves: |
  Bo: qh please
    == Bo has 2
  Cy: 8h
  Ann: qd
    => Ann +1 Bad card
  Ann: qd please
    == top QD, Ann has 5
---
scene: A price in cards keeps a last card from winning
game: |
  extends: base
rules: a queen may be played on anything by drawing 1 card
hands: {Ann: 2H 3H, Bo: QS}
pile: KH
moves: |
  Bo: qs
    == hand goes on, Bo has 1
---
scene: Leave lifts an older ban for its price, and a newer ban overrules it
game: |
  extends: base
rules: |
  a king may not be played
  a king may be played by doing "bow"
  a king may not be played on a 9
hands: {Ann: KH 3H 4H, Bo: KH 6H 7H, Cy: 9H 8H JH}
set: {decks: 2}
pile: 2H
moves: |
  Bo: kh bow
    => Bo +1 Bad card
  Bo: kh *bow*
  Cy: 9h
  Ann: kh *bow*
    => Ann +1 Bad card
---
scene: Of two kinds of leave, the one whose words were said is paid for
game: |
  extends: base
rules: |
  a queen may be played by drawing 2 cards
  a queen may be played by saying "please"
hands: {Ann: QD 3H 4H, Bo: QS 6H 7H, Cy: 8S 9H JH}
pile: KH
moves: |
  Bo: qs please
    == Bo has 2
  Cy: 8s
  Ann: qd
    == Ann has 4
---
scene: One saying pays for the turn and for the card
game: |
  extends: base
rules: |
  nobody may talk
  a 9 may be played on a 6 by saying "Nice"
  a 9 may be played on a 6 out of turn by saying "Nice"
hands: {Ann: 9S 3H 4H, Bo: 6H 5H 7H, Cy: 8H 9H JH}
pile: KH
moves: |
  Bo: 6h
  Ann: 9s
    => Ann +1 Playing out of turn
  Ann: 9s nice
    == top 9S, turn Bo
---
scene: Instead of matching, a card needn't match, and matching is not enough
game: |
  extends: base
rules: a card may be played instead of matching if colour is not previous colour
hands: {Ann: 2H 3H 4H, Bo: 5H 6S 7H}
pile: KH
moves: |
  Bo: 5h
    => Bo +1 Bad card
  Bo: 6s
  Ann: 2h
    == top 2H
---
scene: Older wild cards, bans and answers outrank it
game: |
  extends: base
rules: |
  rule "Older"
  a jack may be played on anything
  a 6 may not be played
  when a 7 is played: the next player owes 2 cards
  a debt may be answered with a 7
  rule "Newer"
  a card may be played instead of matching if colour is not previous colour
hands: {Ann: 7C 3H 4H, Bo: JH 6S 7H, Cy: 7S 9H 8H}
pile: KH
moves: |
  Bo: 6s
    => Bo +1 Bad card
  Bo: jh
  Cy: 7s
  Ann: 7c
    == top 7C
---
scene: A ban instead of matching lets every other card go, but only on its own cards
game: |
  extends: base
rules: a red card may not be played on a red card instead of matching
hands: {Ann: 2H 3S 4H, Bo: 5H 6S 7H}
pile: KH
moves: |
  Bo: 5h
    => Bo +1 Bad card
  Bo: 6s
  Ann: 2h
    => Ann +1 Bad card
  Ann: 3s
---
scene: Only these, instead of matching
game: |
  extends: base
rules: only an even card may be played on a king instead of matching
hands: {Ann: 2H 3S 4H, Bo: 5H 6S 7H}
pile: KH
moves: |
  Bo: 5h
    => Bo +1 Bad card
  Bo: 6s
  Ann: 3s
    == top 3S
---
scene: Outside its spell, cards match as usual
game: |
  extends: base
rules: a card may be played instead of matching for a turn after a 5 is played if value is 9
hands: {Ann: 2H 9S 4H, Bo: 5H 6S 7H}
pile: KH
moves: |
  Bo: 5h
  Ann: 2h
    => Ann +1 Bad card
  Ann: 9s
  Bo: 6s
    == top 6S
