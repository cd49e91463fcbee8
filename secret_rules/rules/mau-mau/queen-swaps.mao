rule "Queens swap hands"
a queen is an action card
a queen must be played alone
when a queen is played:
    the player names a player
    the player swaps hands with the named player
