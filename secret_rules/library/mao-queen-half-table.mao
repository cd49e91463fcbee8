# A queen turns play round and sends it half way across the table.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Half the table"
when a queen is played:
    reverse
    skip players / 2 - 1 players
