# When the values dip and your card climbs again, point at the board.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Out of the valley"
when a card is played and value is more than previous value and previous value is less than value of the card 2 back:
    the player must do "point at the board"
