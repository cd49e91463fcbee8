# An 8 doesn't stay on the pile: it goes into the next player's hand.
# Published at https://github.com/Ryan1729/bartog design/rules/ftp.cse.unsw.edu.au/bartog.txt
rule "Take that"
when an 8 is played: the next player takes the card
