# The king of spades (leaves, in a Czech pack) dares the player two seats on: a king, or five cards. A king
# sends the dare two seats further. Once somebody pays, play goes back to the first challenger's neighbour.
# Published at https://blazeva1.pages.fit/post/2016/prsi/
rule "The tournament"
remember a player as neighbour
when the king of spades is played and neighbour is nothing: set neighbour to the player 1 seat on
when a king is played and neighbour is not nothing:
    the player 2 seats on owes 5 cards
    the player 2 seats on plays next
a debt may be answered with a king if neighbour is not nothing
only a king may be played if neighbour is not nothing
when a debt is paid and neighbour is not nothing:
    neighbour plays next
    forget neighbour
# The clock can settle the debt too.
when a turn starts and neighbour is not nothing and debt is 0:
    neighbour plays next
    forget neighbour
