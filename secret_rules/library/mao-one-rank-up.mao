# Step up by a single rank, and greet the table.
# Published at https://github.com/troywiegand/mao README.md
rule "The next step"
when a card is played and value is previous value + 1: the player must say "Hello"
