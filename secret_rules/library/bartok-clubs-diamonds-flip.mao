# Drop by exactly three with a black card, and clubs and diamonds change places. Do it again, and they change
# back.
# Published at https://github.com/Ryan1729/bartog design/rules/dangermouse.net/Bartok.html
rule "Changing places"
flag flipped
when a black card is played and value is previous value - 3:
    set flipped to not flipped
    the card becomes a diamond if suit is clubs
a club counts as a diamond if flipped
a diamond counts as a club if flipped
