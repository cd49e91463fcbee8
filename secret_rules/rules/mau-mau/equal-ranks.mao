rule "Equal ranks go together"
a card may be grouped with a card if rank is previous rank
