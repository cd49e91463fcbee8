rule "Nines start a run of their suit"
a 9 is an action card
when a 9 is played: the player may play on
when a card is played and the player is playing on and card is not an action card: the player may play on
a card may not be played if the player is playing on and suit is not previous suit
