rule "Jacks are wild"
a jack may be played on anything
when a jack is played: anyone may name a suit
