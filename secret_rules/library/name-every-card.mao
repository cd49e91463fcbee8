# For tables that name every card as it is played. A card that another rule names is still named just once.
rule "Roll call"
when a card is played and no older rule names the card: the player must say "{card}"
