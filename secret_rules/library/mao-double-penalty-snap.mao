# A second penalty before the turn moves on calls for a snap of the fingers.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Twice bitten"
counter strikes for each player
when a player is penalised:
    add 1 to strikes
    the player must do "snap" if strikes is 2
when a turn starts: set strikes of everyone to 0
