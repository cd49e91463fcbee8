rule "Tens copy"
a 10 is an action card
a 10 must be played alone
a 10 may not be played on a jack
when a 10 is played: the card acts as previous card
