rule "Spades are named"
when a spade is played: the player must say "{card}"
when a spade is turned up: the referee says "{card}"
