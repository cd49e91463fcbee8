# You can't leave your ace bare. Put a card on it, and keep drawing until you have one that fits.
# Published at https://waspika.ch/produkt/tschausepp-36-4-karten/
rule "Modesty"
an ace may not be played last
when an ace is played: the player plays again
when a card is drawn and previous card is an ace and whoever played previous card is the player:
    the player plays again
