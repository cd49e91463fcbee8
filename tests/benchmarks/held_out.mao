# Rules that the learners were not tuned on. Replace any that is used for tuning.
when a king is played: the player must say "Long live the king"
when a black face card is played: the player must do "bow"
when a card is played and colour is not previous colour: the player must say "Switch"
when a 9 or a 10 is played: the next player must say "Nearly there"
when a diamond is played: everyone must say "Sparkle"
when an even card is played on an odd card: the player must say "Even steven"
when a card is played and hand size is 2: the player must say "Two to go"
when a heart is played: the player must say "{rank} for my love"
when a card is played and value + previous value is more than 15: the player must say "{value + previous value}"
when a red card is played: the player must say "Ha" * streak
when a card is played and value is less than previous value: the player must do "duck"
when a club is played on a club: everyone else must say "Clubbing"
when a 4 is played: reverse
when a club is played: skip the next player
when a red face card is played: skip 2 players
when a queen is played: the player plays again
when a card is played and suit is not previous suit: reverse
when an even heart is played: skip the next player
when a card is played and value is more than previous value and colour is red: reverse
when a card is played and hand size is 3: skip the next player
when a spade is played and streak is 2: skip 2 players
when a 5 or a 6 is played: the player plays again
when a card is played and value + previous value is even: skip the next player
when a black card is played on a red card: reverse
a heart may not be played on a face card
an even card may not be played on a black face card
a card may not be played if rank is previous rank
a spade may not be played if hand size is even
a card may not be played if value + previous value is more than 19
a 3 or a 4 may not be played on a black card
a face card may not be played on a club
a card may not be played if suit is previous suit and value is more than previous value + 5
