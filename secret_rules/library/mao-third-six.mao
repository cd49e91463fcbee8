# Give thanks for the third 6 in a row. Then the counting starts afresh.
# Published at https://github.com/troywiegand/mao README.md
rule "The beast"
when a 6 is played and streak mod 3 is 0: the player must say "Thanks for all the sixes"
