# A joker goes down at any time, laughing, and each skips one more player than the last. Anything goes on it.
# Mao's deck has none, so play this with --set jokers=2.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "The last laugh"
a joker may be played on anything
a joker may be played out of turn
a card may be played on a joker
when a joker is played:
    the player must do "laugh"
    skip (the number of times (a joker is played)) players
