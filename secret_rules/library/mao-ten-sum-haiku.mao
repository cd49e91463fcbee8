# Make ten with the card below, and recite a haiku. The referee hears that you spoke; people judge the verse.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Haiku"
when a card is played and value + previous value is 10: the player must say something
on your honour "What is said for a total of ten is a haiku" or be penalised for "Bad poetry"
