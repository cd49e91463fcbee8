# It takes a queen to win. Empty your hand any other way, and your next turn goes on drawing a card.
# Published at http://reklamnikarty.cz/pravidla_prsi_kralovsky.htm
rule "By royal assent"
when a card is played and hand size is 0 and rank is not a queen: the player stays in the game
