# With a 9, exchange places in the order of play with anyone you choose. Nobody gets up.
# Published at https://github.com/Ryan1729/bartog design/rules/ofb.net/warthogmore.html
rule "Musical chairs"
when a 9 is played:
    the player names a player
    the player swaps seats with the named player
