# In place of matching, stay level or go down from a black card, and stay level or go up from a red one.
# Published at https://github.com/mattjfan/eleusis rules.py
rule "Snakes and ladders"
a card may be played on a black card instead of matching if value is at most previous value
a card may be played on a red card instead of matching if value is at least previous value
