# A 10 lets the whole table see the next player's cards.
# Published at https://spelinfo.be/kaart-spellen/
rule "Show us"
when a 10 is played: the next player shows their hand
