rule "Nice day"
when a 7 is played:
    the player must say "Have a" + "very" * (streak - 1) + "nice day"
    the next player owes streak cards
a debt may be answered with a 7

when a spade is played: the player must say "{card}"
when the queen of hearts is played: the player must say "Off with their heads" or take 2 cards
when a card is played and hand size is 1:
    the player must say "Last card" or be penalised for "Lying", "Cheating"
when a face card is played: everyone must say "All hail"
when a 5 is played on a 3 or a 4: the next player must say "Ouch"
when a card is played and rank is previous rank: the player must do "knock"
when a card is played and suit is not previous suit: the player may say "All change"
when a card is played and value + previous value is 10: the player must say "{value} and {previous value}"
when a card is drawn: the player must say "Never lucky"
when a debt is paid: the player must say "Penalty card"
when a player is penalised: the player must say "Thank you"

when a diamond is played: skip 2 players
when an ace is played: skip the next player
when a black 2 is played: reverse
when a 10 is played: the player plays again

when a 3 is played: everyone else draws 1 card
when a 4 is played: the next player owes 2 more cards
when a jack is played: anyone may name a suit
when an 8 is played: the player names a suit
when a queen is played: the player names a player; the player swaps hands with the named player

a jack may be played on anything
a jack may not be played on a jack
a card may not be played if colour is previous colour and value is less than previous value
a card may be played out of turn if card is previous card
a red queen counts as a 5
nobody may talk
nobody may say "yes", "no"

counter kings
when a king is played:
    add 1 to kings
    the player must say "King number {kings}"
    reverse if kings is even
