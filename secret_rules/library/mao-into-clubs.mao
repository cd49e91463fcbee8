# Lay a club when another suit is in force, and welcome the table.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "The clubhouse"
when a club is played and previous suit is not clubs: the player must say "Welcome to the clubhouse"
