rule "Nice day"
when a 7 is played: the player must say "Have a" + "very" * (streak - 1) + "nice day"
a debt may be answered with a 7
