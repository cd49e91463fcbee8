# Slap the table if your card has the rank of the one two below it.
# Published at https://github.com/troywiegand/mao README.md
rule "Sandwich"
when a card is played and rank is rank of the card 2 back: the player must do "slap"
