# In place of matching, each suit has its own idea of what comes next.
# Published at http://entertainment.howstuffworks.com/how-to-play-eleusis.htm
rule "Four demands"
a card may not be played
a card may be played on a diamond if suit is not diamonds
a red card may be played on a club
a black card may be played on a spade
a card may be played on a heart if rank is previous rank
