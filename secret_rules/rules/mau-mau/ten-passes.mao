rule "Tens pass a card round"
a 10 is an action card
a 10 must be played alone
when a 10 is played: everyone passes a card
