# In place of matching, climb by one, two or three. After the king comes the ace.
# Published at https://github.com/mattjfan/eleusis rules.py
rule "Small steps up"
a card may not be played
a card may be played if (value - previous value) mod 13 is 1 or 2 or 3
