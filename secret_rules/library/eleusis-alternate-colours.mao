# In place of matching, the colours take turns.
# Published at https://github.com/mattjfan/eleusis rules.py
rule "The chequerboard"
a card may be played instead of matching if colour is not previous colour
