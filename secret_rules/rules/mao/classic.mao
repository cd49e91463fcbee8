rule "Twos reverse"
when a 2 is played: reverse

rule "Sevens add up"
when a 7 is played: the next player owes streak cards

rule "Last card"
when a card is played and hand size is 1:
    the player must say "Last card" or be penalised for "Lying", "Cheating"
nobody may say "Last card" or be penalised for "Lying"

rule "Mao"
when a card is played and hand size is 0:
    the player must say "Mao" or be penalised for "Lying", "Cheating", "Failure to win"
nobody may say "Mao" or be penalised for "Taking the name of Mao in vain"
