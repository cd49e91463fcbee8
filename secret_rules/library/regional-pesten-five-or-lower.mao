# Nothing higher than a 5 goes on a 5.
# Published at https://nl.m.wikibooks.org/wiki/Kaartspel/Pesten
rule "The low bridge"
a card may not be played on a 5 if value is more than 5
