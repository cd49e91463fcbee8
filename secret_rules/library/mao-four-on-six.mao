# With the right words, a 4 of any suit goes on a 6. Neither rank goes on itself.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Four on six"
a 4 may be played on a 6 if the player says "Four on the floor"
when a 4 is played on a 6: the player may say "Four on the floor"
a 4 may not be played on a 4
a 6 may not be played on a 6
