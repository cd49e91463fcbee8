# Play an 8, then run to the door and back before your turn comes round.
# Published at https://github.com/Ryan1729/bartog design/rules/ftp.cse.unsw.edu.au/bartog.txt
rule "Run for it"
on your honour "After your 8, run to the door and be back for your turn" or be penalised for "Delay of game"
