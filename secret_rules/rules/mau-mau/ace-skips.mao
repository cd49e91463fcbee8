rule "Aces skip"
an ace is an action card
an ace is a skipping card
when an ace is played: skip the next player
