"""The plain values that everything else is made of: cards, moves, events, a hand's state and speech."""
