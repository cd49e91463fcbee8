# Whoever moves straight after a 6 needn't follow suit.
# Published at https://github.com/penteract/Bartok Lib/Game/Bartok/Sample.hs
rule "The open door"
a card may be played on a 6 if moves since the last play is 0
