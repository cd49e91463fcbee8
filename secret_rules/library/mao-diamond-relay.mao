# Moving into diamonds hurts its player, and then each of the next two in turn.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Oof, ouch, owie"
counter pain
when a diamond is played and previous suit is not diamonds:
    the player must say "Oof"
    set pain to 2
when a turn starts and pain is more than 0:
    the player must say "Ouch" if pain is 2
    the player must say "Owie" if pain is 1
    subtract 1 from pain
