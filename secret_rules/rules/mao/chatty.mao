rule "No questions"
nobody may ask questions

rule "Cards up"
a point of order lasts until "cards up"
anything may be said in a point of order

rule "Penalty cards wait"
a card may not be played if the card is a new penalty

rule "A series"
a card may be grouped with a card if value is previous value + 1 and the card is not a new penalty
when a card is played and group size is more than 1:
    the player must say "{first card}"
    the player must say "{card}" if no older rule names the card
