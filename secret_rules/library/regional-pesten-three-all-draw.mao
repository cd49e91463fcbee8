# A 3 deals one card to each of the others.
# Published at https://nl.m.wikibooks.org/wiki/Kaartspel/Pesten
rule "A round for the table"
when a 3 is played: everyone else draws 1 card
