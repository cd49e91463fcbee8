# Three everyday words are out of bounds, even in a Point of Order.
# Published at https://github.com/Ryan1729/bartog design/rules/ftp.cse.unsw.edu.au/bartog.txt
rule "Taboo"
nobody may say "yes", "no", "I"
