# With a 10 you may declare a holiday, and then everyone gives a card to the left. Or you may keep quiet.
# Published at a mirror of reddit.com/r/MaoGame/comments/1m3i947/rule_ideas
rule "Gift day"
when a 10 is played and the player says "Happy gift day":
    the player may say "Happy gift day"
    everyone passes a card to the left
