"""The colours behind the names in `style`.

No ink is legible on both black and white, so a theme paints its own page, whatever the terminal's colours are.
Every colour is one of xterm's 256, so that none is rounded.
"""

from functools import cache

from prompt_toolkit.styles import Style

_PAGES = {
    "dark": {
        "page": "#dadada bg:#1c1c1c",
        "quiet": "#a8a8a8",
        "line": "#8a8a8a",
        "gold": "#ffd75f",
        "key": "#5fd7ff",
        "alarm": "#ff8787",
        "good": "#87d787",
        "cards": "#87afff",
        "number": "#d7afff",
        "hearts": "#ff8787",
        "diamonds": "#ff8787",
    },
    "light": {
        "page": "#1c1c1c bg:#ffffff",
        "quiet": "#585858",
        "line": "#767676",
        "gold": "#875f00",
        "key": "#005f87",
        "alarm": "#af0000",
        "good": "#005f00",
        "cards": "#005faf",
        "number": "#8700af",
        "hearts": "#d70000",
        "diamonds": "#d70000",
    },
}
_COMMON_STYLES = {
    # A name plate is dark in either theme, so it takes the dark page's inks.
    "plate": "#ffffff bg:#303030",
    **{f"plate {ink}": _PAGES["dark"][ink] for ink in ("quiet", "gold", "key", "cards")},
    "penalty": "#d70000 bg:#ffffff",
    "banner": "#ffd75f bg:#1c1c1c",
    "chosen": "#5fd7ff bg:#1c1c1c",
    "felt": "#ffffff bg:#005f00",
    "felt gold": "#ffd75f",
    "cup": "#d7af00",
    "rail": "bg:#875f00",
    "wood": "#875f00",
    "card": "#1c1c1c bg:#ffffff",
    "card edge": "#767676",
    "card hearts": "#d70000",
    "card diamonds": "#d70000",
    "card joker": "#8700af",
    "paper": "#ffffff",
    "card-back": "#d7d7ff bg:#005faf",
    "playable": "#005f00 bg:#d7ffaf",
    "picked": "#1c1c1c bg:#5fd7ff",
    "fresh": "#1c1c1c bg:#ffd75f",
}
_FOUR_COLOURS = {
    "dark": {"clubs": "#87d787", "diamonds": "#87afff"},
    "light": {"clubs": "#008700", "diamonds": "#005fd7"},
}


@cache
def colours(theme: str, four_colour: bool) -> Style:
    """Build the prompt_toolkit style for a theme."""
    rules = _PAGES[theme] | _COMMON_STYLES
    if four_colour:
        rules |= _FOUR_COLOURS[theme] | {f"card {suit}": ink for suit, ink in _FOUR_COLOURS["light"].items()}
    return Style.from_dict(rules)
