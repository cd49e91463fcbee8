# In place of matching, the top card's colour and whether it is odd or even pick the one suit that can follow.
# Published at http://entertainment.howstuffworks.com/how-to-play-eleusis.htm
rule "The timetable"
a heart may be played on an even red card instead of matching
a diamond may be played on an even black card instead of matching
a spade may be played on an odd red card instead of matching
a club may be played on an odd black card instead of matching
