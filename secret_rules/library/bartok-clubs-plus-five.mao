# A club is worth five more than it shows, going round from the king to the ace.
# Published at https://github.com/Ryan1729/bartog design/rules/dangermouse.net/Bartok.html
rule "Inflation"
a club counts as value + 5
