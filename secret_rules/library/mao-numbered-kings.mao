# Kings are proclaimed in order of succession. A reshuffle or a new hand founds a new line.
# Published at a mirror of reddit.com/r/MaoGame/comments/1m3i947/rule_ideas
rule "The royal line"
counter reign
when a king is played:
    add 1 to reign
    the player must say "King Henry the" + item reign of ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth", "Eleventh", "Twelfth")
when the stock is reshuffled: set reign to 0
