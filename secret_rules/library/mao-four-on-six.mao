# With the right words, a 4 of any suit goes on a 6. Neither rank goes on itself.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "The gear change"
a 4 may be played on a 6 by saying "Four on the floor"
a 4 may not be played on a 4
a 6 may not be played on a 6
