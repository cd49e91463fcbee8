scene: The opening card has no effect
start: deal
hands: {Ann: 3C 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
stock: JH
moves: |
  Ann: look
    == top JH, turn Bo
  Cy: clubs
    => Cy +1 Talking
    == suit hearts
---
scene: Cards that are laid out start no streak and no debt
hands: {Ann: 3C 4C 5C, Bo: 7C 9C 10C}
pile: 7D 7H
moves: |
  Bo: 7c have a nice day
  Ann: draw
    == Ann has 4
---
scene: A draw doesn't break a streak, and a paid debt allows a fresh draw
hands: {Ann: 7D 4C 5C, Bo: 7H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 7h have a nice day
  Cy: draw
    == Cy has 4, turn Cy
  Cy: draw
    == Cy has 5, turn Ann
  Ann: 7d have a very nice day
  Bo: draw
    == Bo has 4
---
scene: One draw a turn, even holding a playable card, and another after a follow-up
game: mau-mau
set: {ace: follow-up}
hands: {Ann: 9C 10C KC, Bo: QH 9D 10D}
pile: 9H
stock: AH KS
moves: |
  Bo: draw
  Bo: draw
    => refused
  Bo: ah
  Bo: pass
    => refused
  Bo: draw
    == Bo holds KS, turn Ann
---
scene: No draw in a suit run, or facing a skip
game: mau-mau
set: {nine: suit-run, forward_skips: same-rank}
hands: {Ann: 8C 10C KC, Bo: 9H 8H QH 10D KD}
pile: KH
moves: |
  Bo: 9h
  Bo: draw
    => refused
  Bo: 8h
    == turn Ann
  Ann: draw
    => refused
  Ann: pass
    == turn Bo
---
scene: A named suit holds until the next card
game: mau-mau
hands: {Ann: 9C 10H KC, Bo: JH 9D 10D KD}
pile: 9H
moves: |
  Bo: jh clubs
  Ann: 10h
    => refused
  Ann: 9c
  Bo: 9d
    == suit diamonds
---
scene: Conditions see no penalty card yet
rules: |
  when a card is played and hand size is 2: the player must do "knock"
  when a card is played and hand size is 3: reverse
hands: {Ann: 3C 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 9h
    => Bo +1 Failure to knock
    == Bo has 3, turn Cy
---
scene: Loose talk spoils a win
hands: {Ann: 3C 4C 5C, Bo: 9H}
pile: 4H
moves: |
  Bo: 9h mao, suckers
    => Bo +1 Talking
    == hand goes on, top 9H, turn Ann
---
scene: A last card needs no choice and swaps nothing, even if the win is spoiled
rules: |
  when a queen is played: the player names a player; the player swaps hands with the named player
hands: {Ann: QD, Bo: QH, Cy: 5H 5C 6C}
pile: 4H
stock: KD KD KC 3C
moves: |
  Bo: qh Cy
    => Bo +1 Lying
    => Bo +1 Cheating
    => Bo +1 Failure to win
    == Bo holds KD, Cy holds 5H
  Cy: draw
  Ann: qd mao
    == winner Ann
---
scene: A last card passes nothing
game: mau-mau
set: {ten: pass-card}
hands: {Ann: 9C KC, Bo: 10H}
pile: 9H
moves: |
  Bo: 10h
    == winner Bo, Ann has 2
---
scene: The named suit survives a reshuffle
game: mau-mau
rest: none
hands: {Ann: 9D 10D KD, Bo: JH 9S 10S}
pile: 9H
moves: |
  Bo: jh clubs
  Ann: draw
    == Ann holds 9H, top JH, suit clubs, turn Bo
---
scene: Streaks and debts survive a reshuffle, and what can't be dealt is forgiven
rest: none
hands: {Ann: 7D 4C 5C, Bo: 7H 9C 10C}
pile: 4H
moves: |
  Bo: 7h have a nice day
  Bo: hello
    => Bo +1 Talking
    == Bo holds 4H
  Ann: 7d have a very nice day
  Bo: draw
    == Bo has 4, turn Bo
  Bo: draw
    == Bo has 4, turn Ann
---
scene: A player who could have played keeps the hand alive
game: mau-mau
rest: none
hands: {Ann: 10C KC, Bo: QH 10D KD}
pile: 9H
moves: |
  Bo: draw
  Ann: draw
    == hand goes on
  Bo: qh
    == top QH
---
scene: The third time that a position comes up, with the stock run out
game: mau-mau
rest: none
hands: {Ann: KC QC, Bo: 10H KD QD}
pile: 9H
moves: |
  Bo: 10h
  Ann: draw
  Ann: 9h
  Bo: draw
  Bo: 10h
  Ann: draw
  Ann: 9h
  Bo: draw
    == hand goes on
  Bo: 10h
    == hand over, winner nobody, score Bo 0
---
scene: Talk and wrong moves repeat no position
game: mao-chatty
rest: none
hands: {Ann: KC QC, Bo: 10H KD QD}
pile: 9H
moves: |
  Ann: kc
    => Ann +0 Playing out of turn
  Ann: kc
    => Ann +0 Playing out of turn
  Ann: kc
    => Ann +0 Playing out of turn
  Ann: oh dear
    == hand goes on
---
scene: The table takes a move back, and gives up a hand
hands: {Ann: 3C 4C 5C, Bo: 7H 9C 10C}
pile: 4H
moves: |
  Bo: 7h
    => Bo +1 Failure to say 'Have a nice day'
  Ann: /undo
    == top 4H, Bo has 3, turn Bo
  Ann: /undo
    => refused
  Ann: /end
    == hand over, winner nobody
---
scene: A king's chance to interrupt waits for a skip to be accepted, and ends with the next move
game: mau-mau
set: {king: interrupt, forward_skips: same-rank, play_after_drawing: no}
hands: {Ann: 9C QD 9S, Bo: 8H KH KS AD 9D, Cy: 8C KD QC AC, Di: 7C 10C 10S}
pile: 9H
moves: |
  Bo: 8h
  Bo: kh
    => refused
  Cy: pass
  Bo: kh
    == turn Cy
  Cy: draw
  Bo: ks
    => refused
---
scene: A king's chance to interrupt waits for a debt to be paid
game: mau-mau
set: {king: interrupt}
hands: {Ann: KH QD 9S, Bo: 7H AD 9D, Cy: 8C QC AC, Di: 7C 10C 10S}
pile: 9H
moves: |
  Bo: 7h
  Ann: kh
    => refused
  Cy: draw
  Ann: kh
    == turn Bo
