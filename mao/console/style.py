"""The names that screens draw with. The theme gives them their colours.

Whatever colour says, weight or shape says too, so that nothing is lost without it.
"""

PAGE = "class:page"
DIM = "class:quiet"
BOLD = "bold"
TITLE = "bold class:gold"
KEY = "bold class:key"
FRAME = "class:quiet class:line"
RED = "class:alarm"
GOOD = "class:good"
WARNING = "bold class:gold"
STRUCK = "strike class:quiet"
BACK = "class:cards"
CUP = "class:cup"
SUIT = {suit: f"class:{suit}" for suit in ("clubs", "diamonds", "hearts", "spades")}
SYNTAX = {"keyword": "class:key", "card": TITLE, "phrase": GOOD, "number": "class:number", "comment": DIM}

# The styles above are inks, for the page or for a seat's name plate. The rest bring their own ground.
PLATE = "class:plate"
PENALTY = "bold reverse class:penalty"
BANNER = "bold reverse class:banner"
CHOSEN = "bold reverse class:chosen"
BUTTON = "bold class:plate"
FELT = "class:felt"
RAIL = "class:rail"
# Half a cell of rail, with felt or the page behind it.
RAIL_ON_FELT = "class:felt class:wood"
RAIL_ON_PAGE = "class:wood"

CARD = {suit: f"bold class:card {look}" for suit, look in SUIT.items()} | {
    None: "bold class:card class:joker"
}
CARD_EDGE = "class:card class:edge"
CARD_ON_FELT = "class:felt class:paper"
CARD_BACK = "class:card-back"
PLAYABLE_EDGE = "bold class:playable"
CHOSEN_EDGE = "bold class:picked"
FRESH_EDGE = "bold class:fresh"
