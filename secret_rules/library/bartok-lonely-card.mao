# The 4 of clubs hates to travel alone. However it reaches you from the stock, another card comes with it.
# Published at https://github.com/Ryan1729/bartog design/rules/ofb.net/warthogmore.html
rule "The lonely card"
when the 4 of clubs is picked up: the player draws 1 card
