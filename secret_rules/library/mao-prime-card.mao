# Point out each 2, 3, 5, 7, jack (11) and king (13).
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Indivisible"
when a prime card is played: the player must say "Prime"
