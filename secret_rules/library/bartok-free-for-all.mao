# Nobody waits for a turn. Play a card that fits, or draw, whenever you like.
# The clock still waits for the seat after the last mover, so play this with --set clock=off.
# Published at https://github.com/Ryan1729/bartog design/rules/ofb.net/warthogmore.html
rule "Free for all"
a card may be played out of turn
anyone may draw out of turn
