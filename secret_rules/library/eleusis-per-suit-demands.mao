# In place of matching, each suit has its own idea of what comes next.
# Published at http://entertainment.howstuffworks.com/how-to-play-eleusis.htm
rule "Four demands"
a card may be played on a diamond instead of matching if suit is not diamonds
a red card may be played on a club instead of matching
a black card may be played on a spade instead of matching
a card may be played on a heart instead of matching if rank is previous rank
