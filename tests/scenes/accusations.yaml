scene: A wrong card stands even in an open game, and its effect is undone by a call
game: mau-mau
set: {enforcement: players}
hands: {Ann: 9C 10C KC, Bo: 8D 9D 10D, Cy: QC QD AC}
pile: 9H
moves: |
  Bo: 8d
    == top 8D, turn Ann
  Cy: call Bo
    => Bo +1 Bad card
    == top 9H, suit hearts, turn Bo, Bo has 4
  Cy: call Bo
    => Cy +1 Bad call
---
scene: Offences add up, and a play that stands is not taken back
set: {enforcement: players}
hands: {Ann: 3H 4C 5C, Bo: 7H 9C 10C, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 7h
  Bo: damn
  Ann: call Bo
    => Bo +1 Failure to say 'Have a nice day'
    => Bo +1 Swearing
    => Bo +1 Talking
    == top 7H, turn Cy
---
scene: The position goes back to before the first wrong card only
set: {enforcement: players}
hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C QD, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 9h
  Bo: 9c
  Bo: draw
  Cy: call Bo
    => Bo +2 Playing out of turn
    == top 9H, turn Cy, Bo has 5, Bo holds 9C
---
scene: Penalties given since are dealt again, and the clock is still the referee's
set: {enforcement: players}
hands: {Ann: 3H 4C 5C, Bo: 9C 10C QD, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 9c
  Ann: call Cy
    => Ann +1 Bad call
  wait
    => Cy +1 Failure to play
  Cy: call Bo
    => Bo +1 Bad card
    == Ann has 4, Bo has 4, Cy has 4, top 4H, turn Bo
---
scene: Touching cards is still the referee's
set: {enforcement: players}
start: deal
hands: {Ann: 3H 4C 5C, Bo: 9C 10C QD}
moves: |
  Bo: look
    => Bo +1 Touching cards too soon
  Bo: point of order
  Bo: draw
    => Bo +1 Touching cards during a Point of Order
---
scene: A pass closes no window
set: {enforcement: players}
hands: {Ann: 3H 4C 5C, Bo: 9C 10C QD, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 9c
  Cy: pass
  Ann: call Bo
    => Bo +1 Bad card
    == top 4H, turn Bo
---
scene: A card that goes back was never a waiting duty's last chance
set: {enforcement: players}
rules: |
  when a king is played: everyone else must say "All hail"
hands: {Ann: 3C 4C 5H, Bo: KH 10C QD}
pile: 4H
moves: |
  Bo: kh
  Ann: 3c
  Bo: call Ann
    => Ann +1 Bad card
  Ann: 5h all hail
  Bo: call Ann
    => Bo +1 Bad call
---
scene: A play confirms an open win, and costs nothing
set: {enforcement: players}
hands: {Ann: 3H 4C 5C, Bo: 9H, Cy: 5H 5C 6C}
pile: 4H
moves: |
  Bo: 9h mao
  Cy: call Bo
    => Cy +1 Bad call
    == hand goes on
  Ann: 4c
    == winner Bo, top 9H, Ann has 3
---
scene: A call spoils a silent win
set: {enforcement: players}
hands: {Ann: 3H 4C 5C, Bo: 9H}
pile: 4H
moves: |
  Bo: 9h
  Ann: call Bo
    => Bo +1 Lying
    => Bo +1 Cheating
    => Bo +1 Failure to win
    == hand goes on, top 9H, turn Ann
---
scene: To 150, saying it first is safe, and a Mau that catches nobody is speech
game: mau-mau-150
hands: {Ann: 9C KD QD, Bo: 10H AD}
pile: KH
moves: |
  Bo: 10h
  Bo: mau
  Ann: mau
  Ann: call Bo
    => Ann +1 Bad call
  Ann: kd
    => refused
---
scene: To 150, a final jack with half the words stays open
game: mau-mau-150
hands: {Ann: 9C KD QD, Bo: JH}
pile: KH
moves: |
  Bo: jh mau
    == hand goes on
  Ann: call Bo
    => Bo +2 Failure to say 'Mau Mau'
    == hand goes on, Bo has 2, turn Ann
---
scene: To 150, the missing words end the hand
game: mau-mau-150
hands: {Ann: 9C KD QD, Bo: JH}
pile: KH
moves: |
  Bo: jh
  Bo: mau mau
    == winner Bo, score Bo 29
---
scene: To 150, a win that breaks no rule doesn't stay open
game: mau-mau-150
hands: {Ann: 9C KD QD, Bo: 8H 10H}
pile: KH
moves: |
  Bo: 8h
  Bo: 10h
    == winner Bo
---
scene: To 150, the next play lets the offender off
game: mau-mau-150
hands: {Ann: 10C KD QD, Bo: 10H AD}
pile: KH
moves: |
  Bo: 10h
  Ann: 10c
  Ann: mau
    == Bo has 1
---
scene: An honour rule is judged by a player
rules: |
  on your honour "No elbows on the table" or be penalised for "Elbows"
hands: {Ann: 3H 4C 5C, Bo: 9C 10C QD}
pile: 4H
moves: |
  Ann: call Bo
    => Bo +1 Elbows
---
scene: A wrong wild card that stands takes its player's suit
set: {enforcement: players}
hands: {Ann: 3D 4C 5C, Bo: 9H 3D 4D, Cy: JS 6C 8D}
pile: 4H
moves: |
  Cy: js jack of spades, diamonds
    == suit diamonds
  Ann: 3d
  Bo: call Ann
    => Bo +1 Bad call
---
scene: Called, a wrong wild card goes back, and its suit was no talking
set: {enforcement: players}
hands: {Ann: 3D 4C 5C, Bo: 9H 3D 4D, Cy: JS 6C 8D}
pile: 4H
moves: |
  Cy: js jack of spades, diamonds
  Bo: call Cy
    => Cy +1 Playing out of turn
    == suit hearts, turn Bo
---
scene: The referee insists on a phrase once its miss has been called
set: {enforcement: players, insist: on, timeout: stays}
hands: {Ann: 3S 4C 5C, Bo: 9S 9C 10C, Cy: 9D 5C 6C}
pile: 4S
moves: |
  Bo: 9s
  wait
    => Cy +1 Failure to play
  Ann: call Bo
    => Bo +1 Failure to say 'nine of spades'
  wait
    => Bo +1 Repeated failure to say 'nine of spades'
  Bo: nine of spades
  wait
    => Cy +1 Failure to play
