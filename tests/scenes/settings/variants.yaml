# Each scene shows the first setting under 'set'.
scene: To 150, nobody is caught
game: mau-mau-150
set: {missed_mau: 0}
hands: {Ann: 9C KD, Bo: 9H QS}
pile: KH
moves: |
  Bo: 9h
  Ann: mau
    == Bo has 1
---
scene: To 150, being caught costs one
game: mau-mau-150
set: {missed_mau: 1}
hands: {Ann: 9C KD, Bo: 9H QS}
pile: KH
moves: |
  Bo: 9h
  Ann: mau
    => Bo +1 Failure to say 'Mau'
---
scene: To 150, being caught costs two
game: mau-mau-150
set: {missed_mau: 2}
hands: {Ann: 9C KD, Bo: 9H QS}
pile: KH
moves: |
  Bo: 9h
  Ann: mau
    => Bo +2 Failure to say 'Mau'
---
scene: With 104 cards, a miss is free
game: mau-mau-104
set: {missed_mau: 0}
hands: {Ann: 9C KD, Bo: 9H QS}
pile: KH
moves: |
  Bo: 9h
    == Bo has 1
---
scene: With 104 cards, a miss costs one
game: mau-mau-104
set: {missed_mau: 1}
hands: {Ann: 9C KD, Bo: 9H QS}
pile: KH
moves: |
  Bo: 9h
    => Bo +1 Failure to say 'Last card'
---
scene: With 104 cards, a miss costs two
game: mau-mau-104
set: {missed_mau: 2}
hands: {Ann: 9C KD, Bo: 9H QS}
pile: KH
moves: |
  Bo: 9h
    => Bo +2 Failure to say 'Last card'
---
scene: With 104 cards, a seven is ordinary
game: mau-mau-104
set: {seven: ordinary}
hands: {Ann: 9C KD QD, Bo: 7H AD QH, Cy: 7C QC AC}
pile: 10H
moves: |
  Bo: 7h
  Cy: draw
    == Cy has 4
---
scene: With 104 cards, a seven draws just two
game: mau-mau-104
set: {seven: draw-two}
hands: {Ann: 9C KD QD, Bo: 7H AD QH, Cy: 7C QC AC}
pile: 10H
moves: |
  Bo: 7h
  Cy: 7c
  Ann: draw
    == Ann has 5
