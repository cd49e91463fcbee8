rule "A king and his queen go together"
a king or a queen may be grouped with a king or a queen if suit is previous suit and rank is not previous rank and group size is 2
