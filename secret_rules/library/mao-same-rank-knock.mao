# Knock when your card has the rank of the one under it.
# Published at https://github.com/troywiegand/mao README.md
rule "Opportunity"
when a card is played and rank is previous rank: the player must do "knock"
