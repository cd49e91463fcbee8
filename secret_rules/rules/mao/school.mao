rule "Penalty card"
when a 7 is played: the next player owes 1 card
when a debt is paid: the player must say "Penalty card"

rule "Last card"
when a card is played and hand size is 1: the player must say "Last card"

rule "Mao"
when a card is played and hand size is 0: the player must say "Mao" or be penalised for "Failure to win"
nobody may say "Mao" or be penalised for "Taking the name of Mao in vain"
