# A face card leaves the next player two seconds on the clock.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Royal haste"
when a face card is played: the next player has 2 seconds
