# Kneel to a king or a queen. For one round of turns, no rival of that rank from another suit may appear.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "The emperor"
remember a suit as empire
remember a suit as queendom
when a king or a queen is played: the player must do "kneel"
when a king is played: set empire to suit
when a queen is played: set queendom to suit
a king may not be played for (players - 1) turns after a king is played if suit is not empire
a queen may not be played for (players - 1) turns after a queen is played if suit is not queendom
