rule "Mau, if they catch you"
when a card is played and hand size is 1: the player must say "Mau" or take 2 cards when caught
when a jack is played and hand size is 0: the player must say "Mau Mau" or take 2 cards when caught
anyone may accuse by saying "Mau"
