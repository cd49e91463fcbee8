"""The console's look. Whatever colour says, weight or shape says too, so that nothing is lost without it."""

DIM = "fg:#808890"
BOLD = "bold"
TITLE = "bold fg:ansiyellow"
KEY = "bold fg:ansicyan"
FRAME = "fg:#3f8f6b"
RED = "fg:#e5484d"
GOOD = "fg:ansigreen"
WARNING = "bold fg:ansiyellow"
PENALTY = "bold reverse fg:#d93a3f"
BANNER = "bold reverse fg:ansiyellow"
CHOSEN = "bold reverse fg:ansicyan"
STRUCK = "strike fg:#808890"
BACK = "fg:#5b8def"

CARD = {"red": "bg:#f7f4ea fg:#c4161c", "black": "bg:#f7f4ea fg:#15151a", None: "bg:#f7f4ea fg:#7a2fb8"}
CARD_EDGE = "fg:#b9b4a5"
PLAYABLE_EDGE = "bold fg:ansigreen"
CHOSEN_EDGE = "bold fg:ansicyan"

SYNTAX = {
    "keyword": "fg:ansicyan",
    "card": "bold fg:ansiyellow",
    "phrase": "fg:ansigreen",
    "number": "fg:ansimagenta",
    "comment": DIM,
}
