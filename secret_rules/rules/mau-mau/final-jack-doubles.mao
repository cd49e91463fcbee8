rule "A final jack doubles"
when a jack is played and hand size is 0: the hand counts double
