scene: A joker answers a debt as the seven that it names
game: mao-cambridge
hands: {Ann: JK 4C 5C, Bo: 7H 9C 10C}
pile: 4H
moves: |
  Bo: 7h have a nice day
  Ann: jk that's the badger, nine of clubs
    => Ann +1 Failure to take a penalty card
  Ann: jk that's the badger, 7c, have a very nice day
    == top JK, suit clubs
  Bo: draw
    => Bo +1 Failure to say 'Taking a penalty card'
    == Bo has 7, turn Ann
---
scene: Anything follows a joker that opens the hand or was not named
game: mao-cambridge
hands: {Ann: JK JK 4C 5C, Bo: 3D 9C 6H 5D}
pile: JK
moves: |
  Bo: 3d
  Ann: jk that's the badger
    => Ann +1 Failure to name a card
  Bo: 9c
  Ann: jk that's the badger, four of diamonds
  Bo: 6h
    => Bo +1 Bad card
---
scene: In Cambridge and at school, a false last card is only talking
game: mao-school
hands: {Ann: 3H 4C 5C, Bo: 9H 9C}
pile: 4H
moves: |
  Ann: last card
    => Ann +1 Talking
  Bo: 9h
    => Bo +1 Failure to say 'Last card'
---
scene: In Cambridge a jack is ordinary, and a silent win is one card
game: mao-cambridge
hands: {Ann: JC 4C 5C, Bo: 9H}
pile: 4H
moves: |
  Bo: 9h
    => Bo +1 Failure to say 'Mao'
  Bo: mao
  Ann: jc
    => Ann +1 Bad card
---
scene: Only the last card of a series acts, and a spade is named once
game: mao-chatty
hands: {Ann: 3C 4C 5C, Bo: AH 2S 3S 9C 10C, Cy: KS AC 3D 6S 7D 4D 4D}
pile: 4H
moves: |
  Bo: ah+2s+3s ace of hearts three of spades
    == turn Cy
  Cy: ks+ac
    => Cy +1 Bad card
  Cy: 6s+7d six of spades, have a nice day
    => Cy +1 Failure to say 'seven of diamonds'
  Ann: draw
    == Ann has 4, turn Ann
---
scene: A penalty card from an earlier turn, or its older twin, may be played
game: mao-chatty
hands: {Ann: 3C 4C 5C, Bo: 9H 9C 10C}
pile: 4H
stock: 5H 9H
moves: |
  Ann: why?
    => Ann +1 Asking a question
  Bo: why not?
    => Bo +1 Asking a question
  Bo: 9h
  Ann: 5h
---
scene: A copying ten ends a suit run
game: mau-mau
set: {nine: suit-run, ten: copy}
hands: {Ann: 9C KD QD, Bo: 9H QH 10H AH 10D AD}
pile: KH
moves: |
  Bo: 9h
  Bo: qh
  Bo: 10h
    == turn Ann
---
scene: A ten copies nothing from an opening card that did nothing
game: mau-mau
set: {opening: effect, queen: swap, ten: copy}
start: deal
hands: {Ann: JH KD QD, Bo: 10H 10D AD KS}
stock: QH
moves: |
  Bo: 10h
    == turn Ann
  Ann: jh diamonds
  Bo: 10d
    => refused
---
scene: An opening jack waits for the dealer's suit
game: mau-mau
set: {opening: effect}
start: deal
hands: {Ann: KH KD QD, Bo: 9H 9D AD}
stock: JH
moves: |
  Bo: 9h
    => refused
  Bo: hearts
  Ann: diamonds
    == suit diamonds, turn Bo
---
scene: On a time-out the referee picks the card to pass
game: mau-mau
set: {ten: pass-card}
hands: {Ann: 9C, Bo: 10H 9D AD KS}
pile: KH
moves: |
  Bo: 10h
  Ann: draw
    => refused
  Bo: give ks
  wait
    == Ann holds KS, Bo holds 9C, turn Ann
---
scene: A king can't interrupt a debt, or a turn under way
game: mau-mau
set: {king: interrupt}
hands: {Ann: KH KD QD, Bo: 7H 9D AD, Cy: 8C QC AC, Di: 9S 10S QS}
pile: 10H
stock: 9C 10C QH
moves: |
  Bo: 7h
  Ann: kh
    => refused
  Cy: draw
  Di: draw
  Ann: kh
    => refused
---
scene: The earliest finisher still without cards wins a played-out chain
game: mau-mau
set: {forward_sevens: on, finish: resolve-sevens}
hands: {Ann: 7D, Bo: 7H, Cy: 7C}
pile: 9H
moves: |
  Bo: 7h
  Cy: 7c
  Ann: 7d
  Bo: draw
    == winner Cy, Bo has 6
---
scene: Cards that act are played singly
game: mau-mau
set: {groups: equal-ranks, nine: reverse, queen: swap, forward_skips: same-rank}
hands: {Ann: KH KD AD, Bo: 9H 9D JH JD QH QD 8H 8D}
pile: 10H
moves: |
  Bo: 9h+9d
    => refused
  Bo: jh+jd clubs
    => refused
  Bo: qh+qd Ann
    => refused
  Bo: 8h+8d
    => refused
---
scene: A tie plays another hand
game: mau-mau
set: {scoring: cards, target: 5}
scores: {Ann: 4, Bo: 2}
hands: {Ann: KH KD, Bo: 9H, Cy: QC AC}
pile: 10H
moves: |
  Bo: 9h
    == score Ann 6, score Cy 2, champion nobody
---
scene: With 104 cards, an opening ace reverses
game: mau-mau-104
start: deal
hands: {Ann: 2C 3C 4C, Bo: 5H 5D 6D, Cy: 2H 8C 9C}
stock: AH
moves: |
  Cy: 2h
    == turn Bo
---
scene: With 104 cards, other opening cards do nothing, and a final jack takes both words
game: mau-mau-104
start: deal
hands: {Ann: 2C 3C 4C, Bo: JH}
stock: 7H
moves: |
  Bo: jh mau
    => Bo +1 Failure to say 'Mau Mau'
    == hand goes on
---
scene: With 104 cards, one player out is not the end
game: mau-mau-104
scores: {Ann: 499}
hands: {Ann: 2C, Bo: 5H, Cy: AC KC}
pile: KH
moves: |
  Bo: 5h mau
    == score Ann 501, score Cy 15, champion nobody
