# Each scene shows the first setting under 'set'.
scene: The turn passes
set: {timeout: passes}
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  wait
    => Bo +1 Failure to play
    == turn Cy
---
scene: The turn stays
set: {timeout: stays}
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  wait
    => Bo +1 Failure to play
    == turn Bo
---
scene: Play starts to the left
set: {direction: left}
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
start: deal
stock: 4H
moves: |
  Ann: look
    == turn Bo
---
scene: Play starts to the right
set: {direction: right}
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
start: deal
stock: 4H
moves: |
  Ann: look
    == turn Cy
---
scene: The dealer chooses
set: {direction: dealer}
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
start: deal
stock: 4H
moves: |
  Ann: look
    => refused
  Ann: look right
    == turn Cy
---
scene: The referee calls at once
set: {enforcement: referee}
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 9c
    => Bo +1 Bad card
---
scene: The referee waits for a call
set: {enforcement: players}
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 9c
  Ann: call Bo
    => Bo +1 Bad card
---
scene: A call names the offence
set: {calls: named}
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 9c
    => Bo +1 Bad card
---
scene: A call names nothing
set: {calls: terse}
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 9c
    => Bo +1 Penalty
---
scene: Penalty cards have stopped
set: {hand_limit: 10}
hands: {Ann: AC 2C 3C 4C 5C 6C 7C 8C 9C 10C AD 2D 3D 4D 5D 6D 7D 8D 9D, Bo: 9H 9C}
pile: 4H
moves: |
  Ann: hello
    => Ann +0 Talking
---
scene: Penalty cards stop at twenty
set: {hand_limit: 20}
hands: {Ann: AC 2C 3C 4C 5C 6C 7C 8C 9C 10C AD 2D 3D 4D 5D 6D 7D 8D 9D, Bo: 9H 9C}
pile: 4H
moves: |
  Ann: hello
    => Ann +1 Talking
  Ann: hello
    => Ann +0 Talking
---
scene: Penalty cards never stop
set: {hand_limit: off}
hands: {Ann: AC 2C 3C 4C 5C 6C 7C 8C 9C 10C AD 2D 3D 4D 5D 6D 7D 8D 9D, Bo: 9H 9C}
pile: 4H
moves: |
  Ann: hello
    => Ann +1 Talking
  Ann: hello
    => Ann +1 Talking
---
scene: A missed phrase is called again
set: {insist: on}
hands: {Ann: 3H 4C 5C, Bo: 9S 9C 10C}
pile: 4S
moves: |
  Bo: 9s
    => Bo +1 Failure to say 'nine of spades'
  wait
    => Bo +1 Repeated failure to say 'nine of spades'
---
scene: A missed phrase is called once
set: {insist: off}
hands: {Ann: 3H 4C 5C, Bo: 9S 9C 10C}
pile: 4S
moves: |
  Bo: 9s
    => Bo +1 Failure to say 'nine of spades'
  wait
    => Ann +1 Failure to play
---
scene: Anyone ends it
set: {point_of_order_ended_by: anyone}
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: point of order
  Cy: end point of order
    == point of order off
---
scene: The caller ends it
set: {point_of_order_ended_by: caller}
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: point of order
  Ann: end point of order
    => Ann +1 Saying Point of Order during a Point of Order
  Bo: end point of order
    == point of order off
---
scene: The dealer ends it
set: {point_of_order_ended_by: dealer}
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: point of order
  Bo: end point of order
    => Bo +1 Saying Point of Order during a Point of Order
  Ann: end point of order
    == point of order off
---
scene: A draw is one card
game: mau-mau
set: {draw: one}
hands: {Ann: 9C KD QD, Bo: 9D AD QH, Cy: 8C QC AC}
pile: 10H
stock: KS QS AS KC 9H
moves: |
  Bo: draw
    == Bo has 4, turn Cy
---
scene: A draw goes on until a card fits
game: mau-mau
set: {draw: until-playable}
hands: {Ann: 9C KD QD, Bo: 9D AD QH, Cy: 8C QC AC}
pile: 10H
stock: KS QS AS KC 9H
moves: |
  Bo: draw
    == Bo has 8, turn Bo
---
scene: A draw stops at three cards, or at one that fits
game: mau-mau
set: {draw: up-to-three}
hands: {Ann: 9C KD QD, Bo: 9D AD QH, Cy: 8C QC AC}
pile: 10H
stock: KS QS AS KC 9H
moves: |
  Bo: draw
    == Bo has 6, turn Cy
  Cy: draw
    == Cy has 5, turn Cy
---
scene: A draw ends the turn
game: mau-mau
set: {play_after_drawing: no}
hands: {Ann: 9C KD QD, Bo: 9D AD QH, Cy: 8C QC AC}
pile: 10H
stock: 9H
moves: |
  Bo: draw
    == turn Cy
---
scene: A drawn card may be kept
game: mau-mau
set: {play_after_drawing: may}
hands: {Ann: 9C KD QD, Bo: 9D AD QH, Cy: 8C QC AC}
pile: 10H
stock: 9H
moves: |
  Bo: draw
  Bo: pass
    == turn Cy
---
scene: A drawn card must be played
game: mau-mau
set: {play_after_drawing: must}
hands: {Ann: 9C KD QD, Bo: 9D AD QH, Cy: 8C QC AC}
pile: 10H
stock: 9H
moves: |
  Bo: draw
  Bo: pass
    => refused
  Bo: 9h
---
scene: Only the drawn card follows a draw
game: mau-mau
set: {which_after_drawing: drawn}
hands: {Ann: 9C KD QD, Bo: 9D AD QH, Cy: 8C QC AC}
pile: 10H
stock: 9H
moves: |
  Bo: draw
  Bo: qh
    => refused
---
scene: Any card follows a draw
game: mau-mau
set: {which_after_drawing: any}
hands: {Ann: 9C KD QD, Bo: 9D AD QH, Cy: 8C QC AC}
pile: 10H
stock: 9H
moves: |
  Bo: draw
  Bo: qh
    == top QH
---
scene: Paying keeps the turn
game: mau-mau
set: {play_after_paying: on}
hands: {Ann: 9C KD QD, Bo: 7H AD QH, Cy: 7C QC AC}
pile: 10H
moves: |
  Bo: 7h
  Cy: draw
    == turn Cy
---
scene: Paying ends the turn
game: mau-mau
set: {play_after_paying: off}
hands: {Ann: 9C KD QD, Bo: 7H AD QH, Cy: 7C QC AC}
pile: 10H
moves: |
  Bo: 7h
  Cy: draw
    == turn Ann
---
scene: The winner scores one
game: mau-mau
set: {scoring: wins}
hands: {Ann: 9C JD, Bo: QH, Cy: AC}
pile: 10H
moves: |
  Bo: qh
    == score Bo 1, score Ann 0
---
scene: The losers count their cards
game: mau-mau
set: {scoring: cards}
hands: {Ann: 9C JD, Bo: QH, Cy: AC}
pile: 10H
moves: |
  Bo: qh
    == score Bo 0, score Ann 2, score Cy 1
---
scene: The losers count their cards' values
game: mau-mau
set: {scoring: values}
hands: {Ann: 9C JD, Bo: QH, Cy: AC}
pile: 10H
moves: |
  Bo: qh
    == score Bo 0, score Ann 11, score Cy 11
---
scene: The fifth win takes the match
game: mau-mau
set: {target: 5}
hands: {Ann: 9C JD, Bo: QH, Cy: AC}
pile: 10H
scores: {Bo: 4}
moves: |
  Bo: qh
    == champion Bo
---
scene: The fifth win is not enough
game: mau-mau
set: {target: 20}
hands: {Ann: 9C JD, Bo: QH, Cy: AC}
pile: 10H
scores: {Bo: 4}
moves: |
  Bo: qh
    == champion nobody
---
scene: The opening card is turned at the deal
game: mau-mau
set: {begins: at-the-deal}
hands: {Ann: 9C KD QD, Bo: 9D AD QH, Cy: 8C QC AC}
start: deal
stock: 10H
moves: |
  Bo: qh
    == top QH
---
scene: The opening card waits for the dealer
game: mau-mau
set: {begins: when-the-dealer-looks}
hands: {Ann: 9C KD QD, Bo: 9D AD QH, Cy: 8C QC AC}
start: deal
stock: 10H
moves: |
  Bo: qh
    => refused
  Ann: look
  Bo: qh
---
scene: A last card's debt is dealt
game: mau-mau
set: {final_debt: dealt}
hands: {Ann: 9C JD, Bo: 7H}
pile: 10H
moves: |
  Bo: 7h
    == winner Bo, Ann has 4
---
scene: A last card's debt is played out
game: mau-mau
set: {final_debt: played-out}
hands: {Ann: 9C JD, Bo: 7H}
pile: 10H
moves: |
  Bo: 7h
    == hand goes on
  Ann: draw
    == winner Bo
---
scene: The losers collect the points
game: mau-mau
set: {points_to: losers, scoring: cards}
hands: {Ann: 9C JD, Bo: QH, Cy: AC}
pile: 10H
moves: |
  Bo: qh
    == score Ann 2
---
scene: The winner collects the points
game: mau-mau
set: {points_to: winner, scoring: cards}
hands: {Ann: 9C JD, Bo: QH, Cy: AC}
pile: 10H
moves: |
  Bo: qh
    == score Bo 3
---
scene: One loser at the target ends the match
game: mau-mau
set: {at_target: match-ends, scoring: cards}
hands: {Ann: 9C JD, Bo: QH, Cy: AC}
pile: 10H
scores: {Ann: 4}
moves: |
  Bo: qh
    == champion Bo
---
scene: One loser at the target is only out
game: mau-mau
set: {at_target: player-is-out, scoring: cards}
hands: {Ann: 9C JD, Bo: QH, Cy: AC}
pile: 10H
scores: {Ann: 4}
moves: |
  Bo: qh
    == champion nobody
