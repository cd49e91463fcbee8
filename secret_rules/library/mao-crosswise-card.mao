# A card laid across the one below it has to be announced.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Jenga"
on your honour "If you lay a card crosswise, say: jenga" or be penalised for "Failure to say 'Jenga'"
