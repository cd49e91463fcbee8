# For tables that name every card as it is played. A card that another rule names is still named just once.
rule "Name every card"
when a card is played and no older rule names the card: the player must say "{card}"
