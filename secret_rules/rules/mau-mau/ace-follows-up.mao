rule "Aces play again"
an ace is an action card
an ace is a followup card
an ace must be played alone
when an ace is played: the player plays again
