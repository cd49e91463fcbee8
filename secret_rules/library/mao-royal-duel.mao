# When king meets queen, the player and the next settle it by rock, paper, scissors. Losing costs a card.
# Published at https://github.com/MFarejowicz/mao-rules README.md
rule "Royal duel"
when a king or a queen is played on a king or a queen and rank is not previous rank:
    the referee says "A duel: {the player} against {the next player}"
on your honour "A duel is rock, paper, scissors, and the loser takes a card" or be penalised for "Losing the duel"
