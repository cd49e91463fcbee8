rule "Aces reverse"
an ace is an action card
an ace is a reversing card
an ace must be played alone
when an ace is played: reverse
