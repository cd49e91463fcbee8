# The latest player of an 8 speaks in threes, and may pad a phrase out to get there.
# Published at https://github.com/Ryan1729/bartog design/rules/ftp.cse.unsw.edu.au/bartog.txt
rule "The poet"
the poet is whoever last played an 8
when a player speaks and the player is the poet and word count is more than 0:
    the player may say something
    the player is penalised for "Miscounting words" if word count mod 3 is not 0
