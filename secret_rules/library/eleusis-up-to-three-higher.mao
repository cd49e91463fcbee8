# In place of matching, climb by one, two or three. After the king comes the ace.
# Published at https://github.com/mattjfan/eleusis rules.py
rule "Small steps"
a card may be played instead of matching if (value - previous value) mod 13 is 1 or 2 or 3
