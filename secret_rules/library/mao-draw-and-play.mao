# Gloat when the card that you have just drawn goes straight on the pile.
# In Mao a draw ends the turn, so play this with --set play_after_drawing=may.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Easy game"
when a card is played and the card was just drawn: the player must say "Ez game"
