# Each scene shows the first setting under 'set'.
scene: Sevens don't chain, and tens don't skip
game: mau-mau
set: {preset: basic}
hands: {Ann: 9C KD QD, Bo: 7H 10H AD QS, Cy: 7C 8H QC AC}
pile: KH
moves: |
  Bo: 10h
  Cy: 8h
  Bo: 7h
  Cy: 7c
    => refused
---
scene: Sevens chain
game: mau-mau
set: {preset: seven-chains}
hands: {Ann: 9C KD QD, Bo: 7H 10H AD QS, Cy: 7C 8H QC AC}
pile: KH
moves: |
  Bo: 7h
  Cy: 7c
  Ann: draw
    == Ann has 7
---
scene: Tens skip, and eights don't
game: mau-mau
set: {preset: tens-skip}
hands: {Ann: 9C KD QD, Bo: 7H 10H AD QS, Cy: 7C 8H QC AC}
pile: KH
moves: |
  Bo: 10h
    == turn Ann
  wait
    => Ann +1 Failure to play
  wait
    => Bo +1 Failure to play
  Cy: 8h
    == turn Ann
---
scene: An opening seven does nothing
game: mau-mau
set: {opening: ordinary}
hands: {Ann: 9C KD QD, Bo: 9D AD QH, Cy: 8C QC AC}
start: deal
stock: 7H
moves: |
  Bo: qh
    == top QH
---
scene: An opening seven is owed
game: mau-mau
set: {opening: effect}
hands: {Ann: 9C KD QD, Bo: 9D AD QH, Cy: 8C QC AC}
start: deal
stock: 7H
moves: |
  Bo: qh
    => refused
  Bo: draw
    == Bo has 5, turn Cy
---
scene: A seven is ordinary
game: mau-mau
set: {seven: ordinary}
hands: {Ann: 9C KD QD, Bo: 7H AD QH, Cy: 7C QC AC}
pile: 10H
moves: |
  Bo: 7h
  Cy: 7c
    == top 7C
---
scene: A seven draws two
game: mau-mau
set: {seven: draw-two}
hands: {Ann: 9C KD QD, Bo: 7H AD QH, Cy: 7C QC AC}
pile: 10H
moves: |
  Bo: 7h
  Cy: draw
    == Cy has 5, turn Ann
---
scene: An eight is ordinary
game: mau-mau
set: {eight: ordinary}
hands: {Ann: 7C 7D 8D, Bo: 8H 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: 8h
    == turn Cy
---
scene: An eight skips
game: mau-mau
set: {eight: skip}
hands: {Ann: 7C 7D 8D, Bo: 8H 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: 8h
    == turn Di
---
scene: A nine is ordinary
game: mau-mau
set: {nine: ordinary}
hands: {Ann: 7C 7D 8D, Bo: 9H 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: 9h
    == turn Cy
---
scene: A nine reverses
game: mau-mau
set: {nine: reverse}
hands: {Ann: 7C 7D 8D, Bo: 9H 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: 9h
    == turn Ann
---
scene: A nine starts a run, which an action card ends
game: mau-mau
set: {nine: suit-run}
hands: {Ann: 7C 7D 8D, Bo: 9H 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: 9h
  Bo: 7s
    => refused
  Bo: 7h
  Cy: draw
    == Cy has 5
---
scene: A ten skips
game: mau-mau
set: {ten: skip}
hands: {Ann: 7C 7D 8D, Bo: 10H 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: 10h
    == turn Di
---
scene: A ten reverses
game: mau-mau
set: {ten: reverse}
hands: {Ann: 7C 7D 8D, Bo: 10H 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: 10h
    == turn Ann
---
scene: A ten passes cards round
game: mau-mau
set: {ten: pass-card}
hands: {Ann: 7C 7D 8D, Bo: 10H 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: 10h
  Ann: give 7c
  Bo: give 7s
  Di: give 9c
  Cy: give 8c
    == Bo holds 7C, Cy holds 7S, Di holds 8C, Ann holds 9C
---
scene: A ten is ordinary
game: mau-mau
set: {ten: ordinary}
hands: {Ann: 7C 7D 8D, Bo: 8H 7S 8S, Cy: 8C JC JD, Di: 10H 9S JS}
pile: KH
stock: KS QS AS KC
moves: |
  Bo: 8h
  Di: 10h
    == turn Ann
  Ann: draw
---
scene: A ten copies a seven
game: mau-mau
set: {ten: copy}
hands: {Ann: 10H 7D 8D, Bo: 7H 7S 8S 9S, Cy: 8C JC JD}
pile: KH
stock: KS QS AS KC
moves: |
  Bo: 7h
  Cy: draw
  Ann: 10h
  Bo: draw
    == Bo has 5
---
scene: A queen is ordinary
game: mau-mau
set: {queen: ordinary}
hands: {Ann: 7C 7D 8D, Bo: QH 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: qh Cy
    == Bo holds 7H
---
scene: A queen swaps hands
game: mau-mau
set: {queen: swap}
hands: {Ann: 7C 7D 8D, Bo: QH 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: qh
    => refused
  Bo: qh Cy
    == Bo holds 8C, Cy holds 7H
---
scene: A king is ordinary
game: mau-mau
set: {king: ordinary}
hands: {Ann: KH 7D 8D, Bo: 9H 7S 8S, Cy: KD 9D JC JD}
pile: 10H
stock: AS
moves: |
  Bo: 9h
  Ann: kh
    => refused
  Cy: draw
  Ann: kh
    == turn Bo
---
scene: A king plays again
game: mau-mau
set: {king: follow-up}
hands: {Ann: KH 7D 8D, Bo: 9H 7S 8S, Cy: KD 9D JC JD}
pile: 10H
stock: AS
moves: |
  Bo: 9h
  Cy: draw
  Ann: kh
    == turn Ann
---
scene: A king interrupts
game: mau-mau
set: {king: interrupt}
hands: {Ann: KH 7D 8D, Bo: 9H 7S 8S, Cy: KD 9D JC JD}
pile: 10H
stock: AS
moves: |
  Bo: 9h
  Ann: kh
    == turn Bo
---
scene: An ace is ordinary
game: mau-mau
set: {ace: ordinary}
hands: {Ann: 7C 7D 8D, Bo: AH 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: ah
    == turn Cy
---
scene: An ace plays again
game: mau-mau
set: {ace: follow-up}
hands: {Ann: 7C 7D 8D, Bo: AH 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: ah
    == turn Bo
---
scene: An ace skips
game: mau-mau
set: {ace: skip}
hands: {Ann: 7C 7D 8D, Bo: AH 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: ah
    == turn Di
---
scene: An ace reverses
game: mau-mau
set: {ace: reverse}
hands: {Ann: 7C 7D 8D, Bo: AH 7H 7S 8S, Cy: 8C JC JD, Di: 9C 9S JS}
pile: KH
moves: |
  Bo: ah
    == turn Ann
---
scene: A seven is passed on, and grows
game: mau-mau
set: {forward_sevens: on}
hands: {Ann: 9C KD QD, Bo: 7H AD QH, Cy: 7C QC AC}
pile: 10H
moves: |
  Bo: 7h
  Cy: 7c
  Ann: draw
    == Ann has 7
---
scene: A seven is not passed on
game: mau-mau
set: {forward_sevens: off}
hands: {Ann: 9C KD QD, Bo: 7H AD QH, Cy: 7C QC AC}
pile: 10H
moves: |
  Bo: 7h
  Cy: 7c
    => refused
---
scene: A skip is not passed on
game: mau-mau
set: {forward_skips: off, ten: skip}
hands: {Ann: 7C 7D 9D, Bo: 8H 7S 9S, Cy: 8C JC JD, Di: 10S 9C JS}
pile: KH
moves: |
  Bo: 8h
    == turn Di
---
scene: A skip is passed on with its own rank
game: mau-mau
set: {forward_skips: same-rank, ten: skip}
hands: {Ann: 7C 7D 9D, Bo: 8H 7S 9S, Cy: 8C JC JD, Di: 10S 9C JS}
pile: KH
moves: |
  Bo: 8h
  Cy: 8c
    == turn Ann
---
scene: A skip is passed on with any skip
game: mau-mau
set: {forward_skips: any-skip, ten: skip}
hands: {Ann: 7C 7D 9D, Bo: 8H 7S 9S, Cy: 8C JC JD, Di: 10S 9C JS}
pile: KH
moves: |
  Bo: 8h
  Cy: 8c
  Di: 10s
    == turn Bo
---
scene: With two, a reversal changes nothing
game: mau-mau
set: {two_player_reverse: reverse, nine: reverse}
hands: {Ann: 7C 7D 9D, Bo: 9H 7S 9S}
pile: KH
moves: |
  Bo: 9h
    == turn Ann
---
scene: With two, a reversal skips
game: mau-mau
set: {two_player_reverse: skip, nine: reverse}
hands: {Ann: 7C 7D 9D, Bo: 9H 7S 9S}
pile: KH
moves: |
  Bo: 9h
    == turn Bo
---
scene: A jack goes on any suit
game: mau-mau
set: {wild_jack: any}
hands: {Ann: JD 7D 9D, Bo: JC JH 9S 7S}
pile: KH
moves: |
  Bo: jc spades
    == suit spades
---
scene: A jack must follow suit
game: mau-mau
set: {wild_jack: matching-suit}
hands: {Ann: JD 7D 9D, Bo: JC JH 9S 7S}
pile: KH
moves: |
  Bo: jc spades
    => refused
  Bo: jh spades
    == suit spades
---
scene: A jack goes on a jack
game: mau-mau
set: {jack_on_jack: on}
hands: {Ann: JD 7D 9D, Bo: JC JH 9S 7S}
pile: KH
moves: |
  Bo: jc spades
  Ann: jd diamonds
    == top JD
---
scene: No jack goes on a jack, even in suit
game: mau-mau
set: {jack_on_jack: off}
hands: {Ann: JD 7D 9D, Bo: JC JH 9S 7S}
pile: KH
moves: |
  Bo: jc diamonds
  Ann: jd diamonds
    => refused
---
scene: A final jack counts two wins
game: mau-mau
set: {final_jack_doubles: on}
hands: {Ann: 9C KD, Bo: JH}
pile: KH
moves: |
  Bo: jh
    == score Bo 2
---
scene: A final jack counts one win
game: mau-mau
set: {final_jack_doubles: off}
hands: {Ann: 9C KD, Bo: JH}
pile: KH
moves: |
  Bo: jh
    == score Bo 1
---
scene: No groups
game: mau-mau
set: {groups: off}
hands: {Ann: 9C 10D, Bo: KH KC QH QC 9S 7S}
pile: 10H
moves: |
  Bo: kh+kc
    => refused
  Bo: kh+qh
    => refused
---
scene: Equal ranks go together, if the first is legal
game: mau-mau
set: {groups: equal-ranks}
hands: {Ann: 9C 10D, Bo: KH KC QH QC 9S 7S}
pile: 10H
moves: |
  Bo: kc+kh
    => refused
  Bo: kh+kc
    == top KC, suit clubs
---
scene: A king and queen of one suit go together
game: mau-mau
set: {groups: king-queen}
hands: {Ann: 9C 10D, Bo: KH KC QH QC 9S 7S}
pile: 10H
moves: |
  Bo: kh+qc
    => refused
  Bo: qh+kh
    == top KH
---
scene: The last card of a group acts
game: mau-mau
set: {group_effect: last, groups: equal-ranks}
hands: {Ann: 9C 10D, Bo: 7H 7C 9S QS}
pile: 10H
moves: |
  Bo: 7h+7c
  Ann: draw
    == Ann has 4
---
scene: Every card of a group acts
game: mau-mau
set: {group_effect: every, groups: equal-ranks}
hands: {Ann: 9C 10D, Bo: 7H 7C 9S QS}
pile: 10H
moves: |
  Bo: 7h+7c
  Ann: draw
    == Ann has 6
---
scene: A follow-up may be the last card
game: mau-mau
set: {finish_on_follow_up: on, ace: follow-up}
hands: {Ann: 9C KD, Bo: AH}
pile: KH
moves: |
  Bo: ah
    == winner Bo
---
scene: A follow-up may not be the last card
game: mau-mau
set: {finish_on_follow_up: off, ace: follow-up}
hands: {Ann: 9C KD, Bo: AH}
pile: KH
moves: |
  Bo: ah
    => refused
---
scene: No action card finishes
game: mau-mau
set: {finish: no-action}
hands: {Ann: 9C KD, Bo: JH, Cy: 7H}
pile: KH
stock: AS
moves: |
  Bo: jh
    => refused
  Bo: draw
  Cy: 7h
    => refused
---
scene: No jack finishes
game: mau-mau
set: {finish: no-jack}
hands: {Ann: 9C KD, Bo: JH, Cy: 7H}
pile: KH
stock: AS
moves: |
  Bo: jh
    => refused
  Bo: draw
  Cy: 7h
    == winner Cy
---
scene: A final seven is paid before the win
game: mau-mau
set: {finish: resolve-sevens}
hands: {Ann: 9C KD, Bo: 7H}
pile: KH
moves: |
  Bo: 7h
    == hand goes on
  Ann: draw
    == winner Bo
---
scene: A final seven wins at once
game: mau-mau
set: {finish: any}
hands: {Ann: 9C KD, Bo: 7H}
pile: KH
moves: |
  Bo: 7h
    == winner Bo, Ann has 4
---
scene: A final jack wins
game: mau-mau
set: {finish: any}
hands: {Ann: 9C KD, Bo: JH}
pile: KH
moves: |
  Bo: jh
    == winner Bo
---
scene: A missed Mau is free
game: mau-mau
set: {missed_mau: 0}
hands: {Ann: 9C KD, Bo: 9H QS}
pile: KH
moves: |
  Bo: 9h
    == Bo has 1
---
scene: A missed Mau costs one
game: mau-mau
set: {missed_mau: 1}
hands: {Ann: 9C KD, Bo: 9H QS}
pile: KH
moves: |
  Bo: 9h
    => Bo +1 Failure to say 'Mau'
---
scene: A missed Mau costs two
game: mau-mau
set: {missed_mau: 2}
hands: {Ann: 9C KD, Bo: 9H QS}
pile: KH
moves: |
  Bo: 9h
    => Bo +2 Failure to say 'Mau'
