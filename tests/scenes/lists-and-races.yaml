scene: Any way of saying a name on the list will do, and no other name
rules: |
  when a 9 is played: the player must name a Beatle
hands: {Ann: 9D 10C KC, Bo: 9H 8D 10D 9S, Cy: 9C 8C AD}
pile: 5H
moves: |
  Bo: 9h Ringo
  Cy: 9c paul mccartney
  Ann: 9d Mick
    => Ann +1 Failure to name a Beatle
    => Ann +1 Talking
  Bo: 9s ringo, nine of spades
---
scene: With no repeats, another way of saying a used name is one failure
rules: |
  when a 9 is played: the player must name a Beatle with no repeats
hands: {Ann: 9D 10C KC, Bo: 9H 8D 10D, Cy: 9C 8C AD}
pile: 5H
moves: |
  Bo: 9h John
  Cy: 9c Lennon
    => Cy +1 Failure to name a Beatle
  Ann: 9d George
---
scene: A rule's own list starts again once it is used up
rules: |
  list fruit as "apple", "mandarin" or "tangerine"
  when a heart is played: the player must name a fruit with no repeats or take 2 cards
hands: {Ann: 9H 10C KC, Bo: 3H 8H 10D 4D, Cy: 4H 8C AD}
pile: 5H
moves: |
  Bo: 3h tangerine
  Cy: 4h apple
  Ann: 9h apple
  Bo: 8h apple
    => Bo +2 Failure to name a fruit
---
scene: Where everyone must name one, what is used up is settled as each speaks
rules: |
  when a 4 is played: everyone must name a planet with no repeats
hands: {Ann: 9H 10C KC, Bo: 4H 8H 10D, Cy: 3H 8C AD}
pile: 5H
moves: |
  Bo: 4h Mars
  Ann: Venus
  Cy: 3h Venus
    => Cy +1 Failure to name a planet
  Ann: 9h
---
scene: The mover can be the last, and loses as soon as the others are done
rules: |
  when a king is played: the last to say "snap" draws 2 cards
hands: {Ann: 9D 10C KC, Bo: KH 8D 10D, Cy: 9H 8C AD}
pile: 5H
moves: |
  Bo: kh
  Ann: snap
    == Bo has 2
  Cy: 9h snap
    == Bo has 4, Cy has 2, Ann has 3
  Bo: snap
  Bo: snap
    => Bo +1 Talking
---
scene: Whoever takes a turn without it has lost, and the race is over
rules: |
  when a king is played: the last to do "knock" draws 2 cards
hands: {Ann: 9D 10C KC, Bo: KH 8D 10D, Cy: 9H 8C AD}
pile: 5H
moves: |
  Bo: kh
  Cy: 9h
    == Cy has 4
  Ann: 9d
  Bo: 8d *knock*, last card
    == Ann has 2, Bo has 1
---
scene: A card that is sent back starts no race, but excuses the gesture
rules: |
  when a king is played: the last to do "knock" draws 2 cards
hands: {Ann: 9D 10C KC, Bo: KD 8D 10D, Cy: 9H 8C AD}
pile: 5H
moves: |
  Bo: kd *knock*
    => Bo +1 Bad card
  Cy: *knock*
    => Cy +1 Talking
