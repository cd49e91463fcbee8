# With a 3, give up a card of your choice and take the top of the stock instead.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Trade-in"
when a 3 is played: the player trades a card with the stock
