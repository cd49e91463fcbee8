# A spade that cuts off two or more hearts in a row is a heartbreaker.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Heartbreaker"
when a spade is played on a heart and the card 2 back is a heart: the player must say "Heartbreaker"
