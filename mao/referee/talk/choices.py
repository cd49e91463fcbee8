"""Hears what a player names: a suit, a rank, a card, a colour, a number or a player."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from mao.core.cards import PACK, RANK_CODES, VALUES
from mao.core.speech import Speech
from mao.core.speech.line import OWED
from mao.core.speech.matching import Span
from mao.referee.judging import Judging
from mao.referee.talk.duties import renamed
from mao.rulebook.compile_values import spoken
from rules_dsl.words import COLOURS, NUMBER_NAMES, SUITS, Type

# What can be named, where the options don't depend on who is playing.
_OPTIONS: dict[Type, Sequence[object]] = {
    Type.CARD: PACK,
    Type.RANK: VALUES,
    Type.SUIT: SUITS,
    Type.COLOUR: COLOURS,
    Type.NUMBER: range(len(NUMBER_NAMES)),
}


def options(judging: Judging, seat: int, thing: Type) -> Sequence[Any]:
    if thing is Type.PLAYER:
        return [other for other in sorted(judging.table.ring) if other != seat]
    return _OPTIONS[thing]


def choice_words(judging: Judging, seat: int, thing: Type, option: Any) -> str:
    words = spoken(option, thing, judging.table.names)
    return words if thing is Type.PLAYER else renamed(judging, seat, words)


def find_choice(judging: Judging, seat: int, thing: Type, speech: Speech) -> tuple[Span, Any] | None:
    """Find the first such thing among the line's unclaimed words, and where it stands."""
    return speech.said.first_of(_wordings(judging, seat, thing)) if speech.said.loose else None


def take_choice(judging: Judging, seat: int, thing: Type, speech: Speech) -> Any:
    """Return the first such thing among the line's unclaimed words, and claim its words; or None."""
    found = find_choice(judging, seat, thing, speech)
    if found:
        speech.said.mark(found[0], OWED)
    return found[1] if found else None


def _wordings(judging: Judging, seat: int, thing: Type) -> Sequence[tuple[str, Any]]:
    if thing is Type.PLAYER:
        return [(judging.table.names[other], other) for other in options(judging, seat, thing)]
    if judging.rules.renamings:
        return [(renamed(judging, seat, words), option) for words, option in _usual_wordings(thing)]
    return _usual_wordings(thing)


@cache
def _usual_wordings(thing: Type) -> tuple[tuple[str, Any], ...]:
    wordings = [(spoken(option, thing, ()), option) for option in _OPTIONS[thing]]
    if thing is Type.RANK:
        wordings += [(f"{words}{'es' if words.endswith('x') else 's'}", rank) for words, rank in wordings]
        wordings += [(code, rank) for rank, code in enumerate(RANK_CODES) if code in ("J", "Q", "K")]
    return tuple(wordings)
