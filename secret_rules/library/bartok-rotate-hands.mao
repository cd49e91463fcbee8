# A 9 moves every hand one seat to the left.
# Published at https://github.com/Ryan1729/bartog design/rules/ftp.cse.unsw.edu.au/bartog.txt
rule "All change"
when a 9 is played: everyone passes their hand to the left
