# A 5 sends every hand into the air. Its player says who was last, and that costs a card.
# Published at https://github.com/troywiegand/mao README.md
rule "Hands up"
on your honour "Raise a hand on a 5. Its player says who was slowest" or be penalised for "Too slow"
