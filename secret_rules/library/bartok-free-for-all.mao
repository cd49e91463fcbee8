# Nobody waits for a turn. Play a card that fits, or draw, whenever you like.
# Published at https://github.com/Ryan1729/bartog design/rules/ofb.net/warthogmore.html
rule "Free for all"
a card may be played out of turn
anyone may draw out of turn
