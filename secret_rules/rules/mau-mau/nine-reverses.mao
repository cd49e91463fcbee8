rule "Nines reverse"
a 9 is an action card
a 9 is a reversing card
a 9 must be played alone
when a 9 is played: reverse
