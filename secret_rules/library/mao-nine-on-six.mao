# With the right word, a 9 of any suit goes on a 6, whoever's turn it is.
# Published at https://github.com/troywiegand/mao README.md
rule "Upside down"
a 9 may be played on a 6 by saying "Nice"
a 9 may be played on a 6 out of turn by saying "Nice"
