# A 5 takes two hands: its player's and the next player's. Each answers for their own.
# Published at a mirror of reddit.com/r/MaoGame/comments/1m3i947/rule_ideas
rule "High five"
when a 5 is played:
    the player must do "high five"
    the next player must do "high five"
