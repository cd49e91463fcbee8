# Give credit when a hasty neighbour moves before anyone can call your offence.
# The referee misses nothing, so play this with --set enforcement=players.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Teamwork"
when a player gets away with it: the player must say "Teamwork"
