# If a card gives you two things to say, add the colour that it is not.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "The other colour"
when a red card is played and phrases owed is at least 2: the player must say "Black"
when a black card is played and phrases owed is at least 2: the player must say "Red"
