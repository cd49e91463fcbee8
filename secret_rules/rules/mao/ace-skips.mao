rule "Aces skip"
when an ace is played: skip the next player
