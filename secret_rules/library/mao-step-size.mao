# Finish a climb of three cards, and choose how many seats the turn travels from now on.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Long strides"
when a card is played and value is more than previous value and previous value is more than value of the card 2 back:
    the player names a number
    the turn moves the named number seats at a time
