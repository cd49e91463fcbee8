# Put an even card on an even card of another rank, and give your bearing by the direction of play.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Compass"
when an even card is played on an even card and rank is not previous rank:
    the player must say "North" if direction is anticlockwise
    the player must say "South" if direction is clockwise
