rule "Match the suit or the rank"
a card may be played if suit is previous suit or rank is previous rank
