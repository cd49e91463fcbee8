# A red 9 makes a cow of whoever was on turn two turns ago.
# Published at https://github.com/Ryan1729/bartog design/rules/dangermouse.net/Bartok.html
rule "Moo"
remember a player as now
remember a player as before
remember a player as cow
when a turn starts:
    set cow to before
    set before to now
    set now to the player
when a red 9 is played: cow must say "Moo"
