rule "Kings play again"
a king is an action card
a king is a followup card
a king must be played alone
when a king is played: the player plays again
