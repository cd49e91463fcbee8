# With a 3, choose a rank that your neighbour can't use on their turn.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Not that one"
remember a rank as banned
when a 3 is played:
    the player names a rank
    forget banned
    set banned to the named rank
a card may not be played for a turn after a 3 is played if rank is banned
