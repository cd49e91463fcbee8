# Red queens are really 5s, and black 5s are really queens.
# Published at https://github.com/Ryan1729/bartog design/rules/dangermouse.net/Bartok.html
rule "Fancy dress"
a red queen counts as a 5
a black 5 counts as a queen
