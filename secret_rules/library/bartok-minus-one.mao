# Announce it each time you find yourself with two cards, however you got there.
# Published at https://github.com/Ryan1729/bartog design/rules/dangermouse.net/Bartok.html
rule "Bartok minus one"
when a hand changes size and hand size is 2: the player must say "Bartok minus one"
