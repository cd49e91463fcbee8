rule "Jacks are wild"
a jack may be played on anything
