# Go up by exactly three, and the stock's top card is turned over on yours.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "The hunt"
when a card is played and value is previous value + 3: turn up a card
