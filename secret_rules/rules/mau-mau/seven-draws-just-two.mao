rule "Sevens draw two"
a 7 is an action card
a 7 is a drawing card
when a 7 is played: the next player owes 2 cards
