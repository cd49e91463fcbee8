rule "Mau"
when a card is played and hand size is 1: the player may say "Mau"
