# With a 3, choose a rank that your neighbour can't use on their turn.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Not that one"
remember a rank as banned
remember a player as victim
when a 3 is played:
    the player names a rank
    forget banned
    set banned to the named rank
    set victim to the next player
a card may not be played if rank is banned and the player is victim
when a turn starts and the player is not victim: forget banned
