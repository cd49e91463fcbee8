rule "Eights reverse"
when an 8 is played: reverse
