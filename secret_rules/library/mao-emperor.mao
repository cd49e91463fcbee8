# Kneel to a king or a queen. For one round of turns, no rival of that rank from another suit may appear.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "The emperor"
remember a suit as empire
remember a suit as queendom
counter kings_return
counter queens_return
when a king or a queen is played: the player must do "kneel"
when a king is played:
    set empire to suit
    set kings_return to turns + players
when a queen is played:
    set queendom to suit
    set queens_return to turns + players
a king may not be played if suit is not empire and turns is less than kings_return
a queen may not be played if suit is not queendom and turns is less than queens_return
