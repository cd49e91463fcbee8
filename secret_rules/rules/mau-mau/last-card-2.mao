rule "Last card, and Mau"
when a card is played and hand size is 1: the player must say "Last card" or take 2 cards
when a card is played and hand size is 0:
    the player must say "Mau" or take 2 cards if card is not a jack
    the player must say "Mau Mau" or take 2 cards if card is a jack
