# In place of matching, play three reds, three blacks, three reds. The opening card starts the first three.
# Published at https://github.com/mattjfan/eleusis rules.py
rule "Three of a colour"
counter plays
when a card is played: add 1 to plays
a card may not be played
a card may be played if colour is previous colour and plays mod 3 is not 2
a card may be played if colour is not previous colour and plays mod 3 is 2
