# Whatever else your final card calls for, "Mao" closes the speech.
# Published at https://tvtropes.org/pmwiki/article_history.php?article=UsefulNotes.ExampleMaoGame
rule "The last word"
"Mao" must be said last
