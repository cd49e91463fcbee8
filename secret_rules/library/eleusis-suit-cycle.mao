# In place of matching, the suits go round: spade, heart, diamond, club.
# Published at https://github.com/mattjfan/eleusis rules.py
rule "The wheel of suits"
a card may not be played
a heart may be played on a spade
a diamond may be played on a heart
a club may be played on a diamond
a spade may be played on a club
