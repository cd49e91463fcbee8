# A 7 sings "do", and each play or draw after it sings the next note. The top "do" ends it, and so does
# another 7.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Do, re, mi"
counter note
when a 7 is played and note is more than 0: set note to 8
when a card is played and (note is more than 0 or rank is 7):
    add 1 to note
    the player must say item note of ("Do", "Re", "Mi", "Fa", "Sol", "La", "Ti", "Do")
    set note to 0 if note is at least 8
when a card is drawn and note is more than 0:
    add 1 to note
    the player must say item note of ("Do", "Re", "Mi", "Fa", "Sol", "La", "Ti", "Do")
    set note to 0 if note is 8
