# A change of suit that already gives you something to say gives you this too.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Announcement first"
when a card is played and suit is not previous suit and phrases owed is more than 0:
    the player must say "Announcement first"
