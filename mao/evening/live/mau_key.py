"""The key that says "Mau", in an open game that has such a phrase."""

import re

from mao.core.cards import Card
from mao.core.moves import Move, Verb
from mao.core.speech import words_of
from mao.match import Match
from mao.match.view import View
from mao.referee.advice import Advice
from mao.rulebook import Rulebook
from rules_dsl import tree as t

KEY = "m"
_ENDS_IN_THE_KEY = re.compile(rf'(?![/"])(.*?)[ ,]*(?<![^ ,]){KEY}', re.IGNORECASE)


def usual_phrase(rules: Rulebook) -> str:
    """Return the first phrase that the game's rules ask for, or an empty string if they are secret."""
    for node in () if rules.secret else t.walk(tuple(map(rules.game.rules_of, rules.files))):
        if isinstance(node, t.Say) and node.phrases and isinstance(node.phrases[0], t.Text):
            return "".join(part for part in node.phrases[0].parts if isinstance(part, str))
    return ""


def label(match: Match, view: View, usual: str) -> str:
    """Return what the key says now. A game may have another word for the very last card."""
    last = view.open.playable if view.open and len(view.hand) == 1 else ()
    return (usual and view.seat is not None and words_owed(match, view.seat, last)) or usual


def taken_off(line: str) -> tuple[str, bool]:
    """Strip the key from the end of a line, and return the rest and whether it was there."""
    found = _ENDS_IN_THE_KEY.fullmatch(line)
    return (found[1], True) if found else (line, False)


def words_owed(match: Match, seat: int, cards: tuple[Card, ...]) -> str:
    """Return what the rules would have this seat say on playing these cards."""
    return Advice(match.current, seat).play(cards, lambda *_: None).words if cards else ""


def is_a_catchword(rules: Rulebook, words: str) -> bool:
    """Whether these words catch out another player. In a secret game it is always False, since that is secret too."""
    catchwords = () if rules.secret else rules.catchwords
    return any(words_of(words) == words_of(clause.gives) for clause in catchwords)


def with_the_phrase(match: Match, seat: int, move: Move, usual: str) -> Move:
    """Add the phrase that is due, such as "Mau Mau", to a move. Said to catch somebody, it plays no card."""
    owed = words_owed(match, seat, move.cards)
    if not is_a_catchword(match.rules, move.words):
        move = move._replace(words=f"{move.words}, {owed or usual}".removeprefix(", "))
    return Move(Verb.SAY, words=move.words) if not owed and is_a_catchword(match.rules, move.words) else move
