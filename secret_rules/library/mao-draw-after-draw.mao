# Draw straight after someone else's draw, and commiserate.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Same"
when a card is drawn and streak is more than 1: the player must say "Same"
