# Call "Snap" to jump in with the very same card as the top one. The turn goes on from you.
# Published at https://github.com/Ryan1729/bartog design/rules/ftp.cse.unsw.edu.au/bartog.txt
rule "Snap"
a card may be played out of turn by saying "Snap" if card is previous card
