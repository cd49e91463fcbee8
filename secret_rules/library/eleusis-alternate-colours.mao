# In place of matching, the colours take turns.
# Published at https://github.com/mattjfan/eleusis rules.py
rule "Red, black, red"
a card may be played if colour is not previous colour
a card may not be played if colour is previous colour
