# The whole table salutes each jack, queen and king.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "The loyal toast"
when a face card is played: everyone must say "All hail"
