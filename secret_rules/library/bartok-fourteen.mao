# Make 14 with the card below, and its player is owed a turn. They have it once the next player has had
# theirs.
# Published at https://github.com/Ryan1729/bartog design/rules/dangermouse.net/Bartok.html
rule "Fourteen"
remember a player as lucky
when a card is played and value + previous value is 14: set lucky to whoever played previous card
when a turn starts and lucky is not nothing:
    lucky takes an extra turn
    forget lucky
