# At this table a spade is called a shovel, whichever rule has you name it.
# Published at https://tvtropes.org/pmwiki/article_history.php?article=UsefulNotes.ExampleMaoGame
rule "Shovels"
"spades" is said as "shovels"
