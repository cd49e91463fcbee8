"""Phrases that the table has heard, offered to save typing. They come from public events alone, so are no clue."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mao.core import events as e
from mao.core.calls import CallKind
from mao.core.cards import PACK, Card
from mao.core.move_reader import Typist, read_move
from mao.core.moves import Move, Verb
from mao.core.speech import words_of
from mao.errors import Refused
from mao.evening.host import Host

_MOST_KEPT = 40
# Some fifty hands, which is as far back as a phrase is worth offering from.
_EVENTS_RECALLED = 5_000
_LONGEST = 80
_QUOTES_A_PHRASE = (CallKind.MISSED_PHRASE, CallKind.NOT_FIRST, CallKind.NOT_LAST)
_CARD_NAME = re.compile("|".join(card.name for card in PACK), re.IGNORECASE)
_PIECE = re.compile(r"\*[^*]+\*|[^,*]+")


class Heard:
    """The phrases heard in a match, for completion: the referee's before the players', and the latest first."""

    def __init__(self) -> None:
        self.phrases: tuple[str, ...] = ()
        self._from_the_referee: dict[tuple[str, ...], str] = {}
        self._from_players: dict[tuple[str, ...], str] = {}
        self._quoted: set[tuple[str, ...]] = set()

    @property
    def unquoted_first(self) -> list[str]:
        """The phrases, with those last that a penalty has quoted, since the table is asked about them by name."""
        return sorted(self.phrases, key=lambda phrase: words_of(phrase) in self._quoted)

    def listen(self, events: Iterable[e.Event]) -> None:
        """Collect the phrases that are said or called for in these events."""
        called, said = self._from_the_referee, self._from_players
        for event in events:
            if isinstance(event, e.Penalised):
                self._quoted.update(map(words_of, _called_for(event)))
            for kept, phrases in ((called, _called_for(event)), (said, _said(event))):
                for phrase in phrases:
                    if (words := words_of(phrase)) and len(phrase) <= _LONGEST:
                        kept.pop(words, None)
                        kept[words] = phrase
                    if len(kept) > 2 * _MOST_KEPT:
                        del kept[next(iter(kept))]
        others = [phrase for words, phrase in said.items() if words not in called]
        self.phrases = (*reversed(called.values()), *reversed(others))[:_MOST_KEPT]


def heard_in(host: Host) -> Heard:
    """Collect the phrases that have been heard in a match so far."""
    heard = Heard()
    heard.listen([event for entry in host.story() for event in entry.events][-_EVENTS_RECALLED:])
    return heard


def _called_for(event: e.Event) -> Iterator[str]:
    """Yield the phrase or gesture that a penalty or a hint quotes."""
    match event:
        case e.Hinted(_, phrase, gesture):
            yield f"*{phrase}*" if gesture else phrase
        case e.Penalised(offence=call) if call.kind is CallKind.MISSED_GESTURE:
            yield f"*{call.subject}*"
        case e.Penalised(offence=call) if call.kind in _QUOTES_A_PHRASE:
            if not _CARD_NAME.fullmatch(call.subject):
                yield call.subject


def _said(event: e.Event) -> list[str]:
    """List the phrases said in an event, less cards' names: only that of the card being played is worth offering."""
    if not isinstance(event, e.Played | e.Drew | e.Passed | e.Said | e.Gave | e.Accused):
        return []
    return [piece.strip() for piece in _PIECE.findall(_CARD_NAME.sub(",", event.words))]


class Offer(NamedTuple):
    """A phrase that could finish the words being typed."""

    phrase: str
    # How many characters at the end of the words it takes the place of.
    replaces: int


def offers(words: str, cards: Sequence[Card], heard: Sequence[str]) -> list[Offer]:
    """List the ways to finish the phrase that `words` ends in. After a space, any phrase not yet said may start."""
    phrases = [*dict.fromkeys([*(card.name for card in cards), *heard])]
    starts = [place for place in range(len(words)) if place == 0 or words[place - 1] in " ,"]
    found: dict[str, int] = {}
    for start in starts:
        begun = words[start:].casefold()
        for phrase in phrases:
            whole = phrase.casefold()
            if begun != whole and whole.startswith((begun, f"*{begun}")):
                found.setdefault(phrase, len(words) - start)
    if not words or words[-1] in " ,":
        said = words.casefold()
        found |= {each: 0 for each in phrases if each not in found and each.casefold() not in said}
    return [Offer(*each) for each in found.items()]


class Completion(NamedTuple):
    """A phrase that Tab offers, and the whole line once it is accepted."""

    phrase: str
    line: str


def completions(
    line: str, move: str, picked: Sequence[Card], heard: Sequence[str], commands: Iterable[str] = ()
) -> list[Completion]:
    """List the lines that `line` could become. `move` is its end, after any seat; `picked` cards were not typed."""
    if move.startswith("/"):
        begun = [name for name in commands if f"/{name}".startswith(move.lower()) and name != move[1:]]
        return [Completion(f"/{name}", f"{line.removesuffix(move)}/{name}") for name in begun]
    try:
        # It is read as by someone who holds every card and owes nothing, so that it gives neither away.
        read = read_move(move, Typist(hand=PACK))
    except Refused:
        read = Move(Verb.SAY, words=move.strip())
    if read.verb not in (Verb.PLAY, Verb.DRAW, Verb.PASS, Verb.SAY) or not (move or picked):
        return []
    words = f"{read.words} " if read.words and move.endswith(" ") else read.words
    if not words and move and not move.endswith(" "):
        line += " "
    found = offers(words, read.cards or picked, heard)
    return [Completion(phrase, line[: len(line) - replaces] + phrase) for phrase, replaces in found]
