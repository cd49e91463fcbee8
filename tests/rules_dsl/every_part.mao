# Each production of the grammar, as the printer writes it.
rule "Memory"
counter coins for each player for the match
flag open
remember a rank as banned
remember a player as victim
kind royal
list fruit as "apple", "mandarin" or "tangerine"
a king or a queen is a royal card
when a royal red card is played on an odd heart or the 9 of clubs out of turn and (open or coins is even):
    add value mod 3 to coins of the next player
    subtract 1 from coins
    add 2 to coins of everyone else
    set open to not open
    the player names a rank
    set banned to the named rank
    set victim to whoever last played a spade
    forget banned if banned is not nothing

rule "Triggers"
when a card is played right after drawing and the card was not just drawn: the player may play on
when the 4 of clubs is drawn: the player draws 1 card
when a red 3 is picked up: the player takes an extra turn
when a player gets away with it: the player stays in the game
when a joker is turned up: the referee says "Behold, {card}"
when a player says "abracadabra": everyone shows their hand
when a player does "wave": the player opposite must do "wave" * 2
when a player speaks and word count is more than 3: the player is penalised for "Rambling"
when a player passes: the player 2 seats back misses a turn
when a turn starts and the player holds a black face card or an ace: the player has 5 seconds
when a hand starts: everyone passes a card to the left
when a hand changes size and hand size is 2 or 3: the player must say something
when the stock is reshuffled: everyone passes their hand
when a debt is paid: the player 1 seat on owes debt - 1 more cards
when a player is penalised: victim plays next

rule "Effects"
when a prime card is played and the gap between value and previous value is at most 2:
    the player must say "Tea" or "Coffee" or take 2 cards for "Thirst" when caught
    whoever played the card 2 back may say item (streak of a red card) of ("one", "two" + suit)
    the player gives a card to whoever has the fewest cards if a roll of 6 is 6
    the player swaps seats with the dealer if suit of the card 3 back is hearts or spades
    the next player takes the card if hand size of the next player is less than (players - 1) * 2
    the suit becomes clubs if the player says "clubs please" or direction is anticlockwise
    the card acts as previous card
    the card becomes a club
    everyone must name a Beatle
    the player must name a fruit with no repeats or take 2 cards if the player holds previous suit
    the last to do "knock" draws 2 cards if the player holds rank of the card 2 back
    the last to say "snap" draws 1 card
    play goes anticlockwise if hand size before the play is 3
    the next player misses 2 turns
    turn up a card
    reverse
    the player discards a card
    everyone trades a card with the stock
    the turn moves 2 seats at a time
    skip (streak of a heart) players

rule "Standing"
a 6 may be played on anything
a card may be played on a 6
a 9 may be played on a 6 out of turn if the turn is not under way
a king may not be played out of turn
anyone may draw out of turn if hand size is 1
nobody may draw if the player can play or draw streak is 3
a royal card may not be played last
only an even card may be played on a 4
a skip may be answered with a 3
a card may be grouped with a card if rank is previous rank
a 5 must be played alone
a club counts as value + 5
nobody may ask questions or be penalised for "Curiosity" if there is no point of order
nobody may say "um", "{previous card}" or take 2 cards
"Goodbye" must be said last
"hearts" is said as "cups"
a point of order lasts until "carry on"
anything may be said in a point of order
anyone may accuse by saying "Gotcha"
on your honour "No elbows on the table" or be penalised for "Elbows"
nobody may say a player's name
a queen may be played on anything by saying "please" and doing "bow" and drawing 2 cards
a 5 may be played on a 5 out of turn by saying "Snap" if hand size is 2
a card may be played on a 2 instead of matching during night if colour is not previous colour
only an odd card may be played on a 10 instead of matching

rule "Spells, titles and the past"
night lasts from when an ace is played until a heart is played
storm lasts for 2 rounds after (a card is drawn and the player can play) until play reverses
the chairman is whoever last played a king
the sheriff is whoever first played a 2
the witch is whoever holds the queen of spades
a heart may not be played for 3 turns after an ace is played
a club may not be played on their next turn after a 4 is played if hand size is 1
a king may not be played until a queen is played for each player
nobody may talk or take 2 cards for "Noise" for a round after a player says "hush" for the second time
a 7 may not be played if the sheriff is not nobody and not (during storm)
a 3 may be played if the next player holds an 8 or (on their next 2 turns after a player passes)
when a black card is played during night and the player is the chairman: the witch must say "Goodnight"
when a heart is played every third time: the player draws (the number of times (a 5 is played)) cards
when a player is skipped for the first time for each player: whoever last drew a card plays next
when play reverses after a joker is played: whoever last set off (a player is penalised) draws 1 card
when a card is played and the player last moved by drawing and the previous player was skipped:
    reverse if suit is suit of the last card of the player
    whoever first set off (a player passes) misses a turn during storm
