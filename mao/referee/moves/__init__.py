"""How each kind of move is judged, and how a hand opens and ends."""
