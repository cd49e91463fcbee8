# The third and fourth even cards in a row are good and better. Odd ones are bad and worse.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Good, better"
when an even card is played:
    the player must say "Good" if streak is 3
    the player must say "Better" if streak is 4
when an odd card is played:
    the player must say "Bad" if streak is 3
    the player must say "Worse" if streak is 4
