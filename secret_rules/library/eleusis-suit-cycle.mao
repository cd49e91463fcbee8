# In place of matching, the suits go round: spade, heart, diamond, club.
# Published at https://github.com/mattjfan/eleusis rules.py
rule "The wheel"
a heart may be played on a spade instead of matching
a diamond may be played on a heart instead of matching
a club may be played on a diamond instead of matching
a spade may be played on a club instead of matching
