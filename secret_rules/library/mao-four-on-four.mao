# On another 4, a 4 does its work twice and so undoes it. Mao gives a 4 no work, so here it reverses.
# Published at https://github.com/troywiegand/mao README.md
rule "Double negative"
when a 4 is played: reverse if previous rank is not 4
