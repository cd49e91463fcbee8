# Three cards that climb, or three that fall, are a tune. Sing its name the same way: music *sing upwards*.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Music"
when a card is played and value is more than previous value and previous value is more than value of the card 2 back:
    the player must say "Music"
    the player must do "sing upwards"
when a card is played and value is less than previous value and previous value is less than value of the card 2 back:
    the player must say "Music"
    the player must do "sing downwards"
