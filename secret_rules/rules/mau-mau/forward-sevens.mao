rule "Sevens are passed on"
a debt may be answered with a drawing card
