# A jack orders a plain rank. For one round, ending with its own player, only that rank or a new jack will do.
# Mao's aces, 2s, 7s and jacks have powers, so an order for one of those is void.
# Published at https://github.com/ajoz/makau src/main/kotlin/org/artificialrevelations/makau/cards/Games.kt
rule "The demand"
remember a rank as demand
ordering lasts for a round after a jack is played
when a jack is played:
    the player names a rank
    forget demand
    set demand to the named rank if the named rank is not an ace or 2 or 7 or a jack
a card may not be played during ordering if demand is not nothing and rank is not a jack
a card may be played during ordering if rank is demand
