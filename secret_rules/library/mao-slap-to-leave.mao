# Your last card wins only once you slap the pile. If someone else slaps first, you take a card and play on.
# Published at http://khopesh.tripod.com/ent/mao.html
rule "The exit"
when a card is played and hand size is 0: the player must do "slap" when caught
anyone may accuse by saying "slap"
