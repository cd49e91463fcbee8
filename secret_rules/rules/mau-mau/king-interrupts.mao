rule "Kings interrupt"
a king is an action card
a king may be played out of turn if moves since the last play is 0 and the turn is not under way and debt is 0 and the player faces no skip
