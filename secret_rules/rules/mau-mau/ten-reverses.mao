rule "Tens reverse"
a 10 is an action card
a 10 is a reversing card
a 10 must be played alone
when a 10 is played: reverse
