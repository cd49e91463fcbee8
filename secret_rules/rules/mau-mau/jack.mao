rule "Jacks choose the suit"
a jack is an action card
when a jack is played: the player names a suit
