# Cover a face card with a plain one, and your next card is too heavy for one hand.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Both hands"
flag heavy for each player
when a card is played:
    the player must do "use both hands" if heavy
    set heavy to previous card is a face card and card is not a face card
