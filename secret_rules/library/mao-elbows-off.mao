# Elbows stay off the table.
# Published at a mirror of reddit.com/r/MaoGame/comments/1m3i947/rule_ideas
rule "Table manners"
on your honour "No elbows on the table" or be penalised for "Bad manners"
