# In place of matching, play three reds, three blacks, three reds. The opening card starts the first three.
# Published at https://github.com/mattjfan/eleusis rules.py
rule "The waltz"
a card may be played instead of matching if colour is previous colour and the number of times (a card is played) mod 3 is not 2
a card may be played instead of matching if colour is not previous colour and the number of times (a card is played) mod 3 is 2
