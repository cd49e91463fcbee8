# Red on black, or black on red, calls for a whoop.
# Published at https://github.com/troywiegand/mao README.md
rule "The rodeo"
when a card is played and colour is not previous colour: the player must say "Yee haw"
