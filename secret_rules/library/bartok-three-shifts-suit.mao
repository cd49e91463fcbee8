# Every 3 moves its whole suit up a rank for the rest of the hand. Past the king, a card comes round to the
# ace.
# Published at https://github.com/penteract/Bartok Lib/Game/Bartok/TSample.hs
rule "Shifting sands"
when a 3 is played: the card becomes a 4
a club counts as value + the number of times (the 3 of clubs is played)
a diamond counts as value + the number of times (the 3 of diamonds is played)
a heart counts as value + the number of times (the 3 of hearts is played)
a spade counts as value + the number of times (the 3 of spades is played)
