# Before an ace is covered, six players must touch it, no more and no fewer; at a smaller table, everyone. Or
# all pay.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Ouija"
flag seance
flag touching for each player
counter fingers
when a card is played and seance:
    everyone is penalised for "Angering the spirits" unless fingers is 6 or (fingers is players and players is less than 6)
    set seance to false
when an ace is played:
    set seance to true
    set fingers to 0
    set touching of everyone to false
when a player does "touch" and seance:
    the player may do "touch"
    add 1 to fingers unless touching
    set touching to true
