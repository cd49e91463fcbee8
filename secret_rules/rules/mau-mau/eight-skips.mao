rule "Eights skip"
an 8 is an action card
an 8 is a skipping card
when an 8 is played: skip the next player
