# Every 3 moves its whole suit up a rank for the rest of the hand. Past the king, a card comes round to the
# ace.
# Published at https://github.com/penteract/Bartok Lib/Game/Bartok/TSample.hs
rule "Shifting suits"
counter club_shift
counter diamond_shift
counter heart_shift
counter spade_shift
when a 3 is played:
    add 1 to club_shift if suit is clubs
    add 1 to diamond_shift if suit is diamonds
    add 1 to heart_shift if suit is hearts
    add 1 to spade_shift if suit is spades
    the card becomes a 4
a club counts as value + club_shift
a diamond counts as value + diamond_shift
a heart counts as value + heart_shift
a spade counts as value + spade_shift
