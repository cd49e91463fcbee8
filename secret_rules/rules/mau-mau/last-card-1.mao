rule "Last card, and Mau"
when a card is played and hand size is 1: the player must say "Last card"
when a card is played and hand size is 0:
    the player must say "Mau" if card is not a jack
    the player must say "Mau Mau" if card is a jack
