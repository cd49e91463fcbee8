rule "Mau"
when a card is played and hand size is 1: the player must say "Mau" or take 2 cards
