# The third card in a run of one suit jumps over three players.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Leapfrog"
when a card is played and suit streak is 3: skip 3 players
