"""Lines that describe how the game is set up. That is a matter for a setting, and no rule can do it."""

import re
from collections.abc import Sequence

from rules_dsl.everyday.tokens import CARD_WORDS, Token, amount, stems

# Each pattern is searched for in the line's stems, with numbers in digits. `N` in a setting is its number.
SETTINGS = {
    "hand_size=N": r"\b(dealt|deal|start with|begin with|starting hand|hand size is)\b\D*N"
    r"|N card (each|to start)|^(everyone|each player) get N card$",
    "decks=N": r"\bN (deck|pack)\b",
    "jokers=N": r"\bN joker\b",
    "jokers=2": r"\b(add|use|with|include|leave|keep) (the |both )?joker\b|joker is (in|included|used)\b",
    "clock=N": r"\bN (second|sec)\b",
    "hand_limit=N": r"\b(hand limit|maximum hand|max hand)\D*N"
    r"|^(\w+ \w+ (not|never)|nobody|no one|no player) (\w+ ){0,3}"
    r"(hold|has) more than N( card)?( in \w+ hand| at .*)?\W*$",
    "target=N": r"\bfirst (\w+ )?to (win |reach |get )?N|\bplay (up )?to N|\bN (win|hand|point) (to )?win",
    "draw=until-playable": r"\b(draw|drawing|pick up|picking up)( card)? until\b",
    "play_after_drawing=no": r"\b(not|no) play\w* .*\b(after (you )?draw\w*|drew|drawn)\b",
    "play_after_drawing=must": r"\b(must|has to) play .*\b(drew|drawn)\b|\bdraw .* (must|has to) play it\b",
    "play_after_drawing=may": r"\b(can|may) play .*\b(after (you )?draw\w*|drew|drawn)\b|\bdraw .* (can|may) play it\b",
    "direction=right": r"\b(play|game) (start|begin|go)\b.*\b(right|anticlockwise|counter . clockwise)\b",
    "direction=left": r"\b(play|game) (start|begin|go)\b.*\b(left|clockwise)\b",
    "direction=dealer": r"\bdealer (choose|pick|decide)\b.*\b(direction|way)\b",
    "new_rules=winner": r"\b(winner|whoever win)\b.*\brule\b",
    "new_rules=dealer": r"\bdealer\b.*\b(add|make)\b.*\brule\b",
    "scoring=values": r"\b(score|point)\b.*\b(card left|value|left in)\b",
}


def setting_for(tokens: Sequence[Token]) -> str | None:
    of_a_play = (CARD_WORDS - stems("joker number")) | stems("when whenever next")
    if any(token.stem in of_a_play and not token.spelling.isdigit() for token in tokens):
        return None
    words = " ".join(
        token.stem if amount(token.spelling) is None else str(amount(token.spelling)) for token in tokens
    )
    if re.search(r"\b(on|play|after) an? \d+ (?!card|deck|pack|second|sec|point)", words):
        return None
    for setting, pattern in SETTINGS.items():
        if found := re.search(pattern.replace("N", r"(?<!\ba )\b(\d+)\b"), words):
            return setting.replace("N", next((each for each in found.groups("") if each.isdigit()), ""))
    return None
