# Hold more cards than the value of your highest, and you can claim a play out of turn.
# The card being played has already left the hand, so it is counted and compared by itself.
# Published at https://github.com/troywiegand/mao README.md
rule "Tax break"
a card may be played out of turn if the player says "Tax break" and hand size + 1 is more than highest value in hand and hand size + 1 is more than value
when a card is played out of turn: the player may say "Tax break"
