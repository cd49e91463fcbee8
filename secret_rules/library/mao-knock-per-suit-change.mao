# One knock for a change of suit, two for a second straight after it, and so on until a suit is followed.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Who's there?"
counter changes
when a card is played and suit is previous suit: set changes to 0
when a card is played and suit is not previous suit:
    add 1 to changes
    the player must do "knock" * changes
