rule "Tens skip"
a 10 is an action card
a 10 is a skipping card
when a 10 is played: skip the next player
