# With the right word, a 9 of any suit goes on a 6, whoever's turn it is.
# Published at https://github.com/troywiegand/mao README.md
rule "Nine on six"
a 9 may be played on a 6 if the player says "Nice"
a 9 may be played on a 6 out of turn if the player says "Nice"
when a 9 is played on a 6: the player may say "Nice"
