# Point a finger, and you owe an apology.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Rude to point"
on your honour "If you point, say: how rude of me" or be penalised for "Pointing"
