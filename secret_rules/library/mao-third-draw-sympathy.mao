# Every third draw in a row earns sympathy from whoever drew just before.
# Published at https://github.com/troywiegand/mao README.md
rule "Sorry, bud"
when a card is drawn and streak mod 3 is 0: the previous player must say "Sorry, bud"
