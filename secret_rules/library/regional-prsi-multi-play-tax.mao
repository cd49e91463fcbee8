# Cards of one rank can go down together, and the player before you draws one for each.
# Published at https://mego.o106.com/chodske-prsi/
rule "Bulk tax"
a card may be grouped with a card if rank is previous rank
when a card is played and group size is more than 1: the previous player draws group size cards
