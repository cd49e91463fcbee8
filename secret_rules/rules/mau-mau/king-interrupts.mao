rule "Kings interrupt"
a king is an action card
# The chance comes after a play, or is put off until that play's debt or skip is settled.
counter delay
when a card is played: set delay to 0
when a debt is paid: set delay to 1
when a player passes and the player faces a skip: set delay to 1
a king may be played out of turn if moves since the last play is delay and the turn is not under way and debt is 0 and the player faces no skip
