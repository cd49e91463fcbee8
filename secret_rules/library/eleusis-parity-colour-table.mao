# In place of matching, the top card's colour and whether it is odd or even pick the one suit that can follow.
# Published at http://entertainment.howstuffworks.com/how-to-play-eleusis.htm
rule "Odds, evens and colours"
a card may not be played
a heart may be played on an even red card
a diamond may be played on an even black card
a spade may be played on an odd red card
a club may be played on an odd black card
