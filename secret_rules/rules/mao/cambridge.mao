rule "Gentlemen"
nobody may swear or be penalised for "Ungentlemanly conduct"

rule "Tens skip"
when a 10 is played: skip the next player

rule "Aces are wild"
an ace may be played on anything
when an ace is played: anyone may name a suit

rule "Taking a penalty card"
when a 7 is played: the next player owes 2 more cards
when a debt is paid: the player must say "Taking a penalty card"

rule "The badger"
a joker may be played on anything
when a joker is played:
    the player must say "That's the badger"
    the player names a card
a joker counts as the named card
# A joker that was named has that card's rank instead.
a card may be played if previous rank is a joker

rule "Last card"
when a card is played and hand size is 1: the player must say "Last card"

rule "Mao"
when a card is played and hand size is 0: the player must say "Mao"
nobody may say "Mao" or be penalised for "Taking the name of Mao in vain", "Lying", "Cheating", "Ungentlemanly conduct"
