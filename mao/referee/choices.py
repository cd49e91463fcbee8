"""Hears what a player names: a suit, a rank, a card, a colour, a number or a player."""

from collections.abc import Iterator, Sequence
from typing import Any

from mao.cards import RANK_CODES
from mao.referee.legality import OPTIONS
from mao.referee.phrasing import renamed
from mao.referee.round import Round
from mao.referee.values import spoken
from mao.speech import Claim, Speech
from mao.speech.line import Found
from rules_dsl.words import NUMBER_NAMES, Type


def options(round_: Round, seat: int, thing: Type) -> Sequence[Any]:
    if thing is Type.PLAYER:
        return [other for other in sorted(round_.table.ring) if other != seat]
    return range(len(NUMBER_NAMES)) if thing is Type.NUMBER else OPTIONS[thing]


def choice_words(round_: Round, seat: int, thing: Type, option: Any) -> str:
    words = spoken(option, thing, round_.table.names)
    return words if thing is Type.PLAYER else renamed(round_, seat, words)


def find_choice(round_: Round, seat: int, thing: Type, speech: Speech) -> tuple[Found, Any] | None:
    """The first such thing among the line's loose words."""
    return speech.said.first_of(_wordings(round_, seat, thing)) if speech.said.loose else None


def take_choice(round_: Round, seat: int, thing: Type, speech: Speech) -> Any:
    """The same, with its words accounted for; or None."""
    found = find_choice(round_, seat, thing, speech)
    if found:
        speech.said.mark(found[0], Claim.OWED)
    return found[1] if found else None


def _wordings(round_: Round, seat: int, thing: Type) -> Iterator[tuple[str, Any]]:
    for option in options(round_, seat, thing):
        words = choice_words(round_, seat, thing, option)
        yield words, option
        if thing is Type.RANK:
            yield f"{words}{'es' if words.endswith('x') else 's'}", option
            if RANK_CODES[option] in "JQK":
                yield RANK_CODES[option], option
