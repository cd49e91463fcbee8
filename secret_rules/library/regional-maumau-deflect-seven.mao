# Follow suit to dodge a 7's cards: with an 8 they vanish, with a 9 they go on, and with a 10 they go back.
# Published at https://brannemaumau.bolte.id
rule "The parry"
a debt may be answered with an 8 or a 9 or a 10 if suit is previous suit
when a 9 is played and debt is more than 0: the next player owes debt cards
when a 10 is played and debt is more than 0:
    the previous player owes debt cards
    the previous player plays next
# A further 7 still adds to a debt that has been passed about.
when a 7 is played and debt is more than 0: the next player owes 1 more card
