# A queen needn't match, and nor need the card after her.
# Published at https://github.com/Antos1812/MakaoProj zasady.md
rule "Her Majesty's pleasure"
a queen may be played on anything
a card may be played on a queen
