"""What a player has seen, laid out by call. It shows evidence, never conclusions."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mao.core import events as e
from mao.core.cards import FACES, RANK_CODES, RANK_NAMES, Card, read_card, shown
from mao.core.speech import words_of
from mao.core.text import counted
from mao.evening.host import Host
from mao.match.narration import quoted, what_was_done

MOST_SHOWN = 5
# The public half of one step of the story: what happened, and how many cards each seat then held.
Seen = tuple[Sequence[e.Event], Sequence[int]]


class Sighting(NamedTuple):
    hand: int
    action: e.Acted
    # The card on top before it, who had last played or drawn, and the cards that its player had left.
    on: Card | None
    after: int | None
    left: int
    penalties: tuple[e.Penalised, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.action.cards if isinstance(self.action, e.Played) else ()

    @property
    def words(self) -> str:
        return getattr(self.action, "words", "")


class Page(NamedTuple):
    call: str
    times: int
    drew_it: list[Sighting]
    did_not: list[Sighting]


class Notebook:
    """Made of nothing but public events and this seat's own notes."""

    def __init__(self, host: Host, seat: int) -> None:
        self.host, self.seat = host, seat
        self.owner = host.match.names[seat]
        self.moves = list(sightings((entry.events, entry.counts) for entry in host.story()))

    def add(self, note: str) -> None:
        self.host.add_note(self.seat, note)

    def lines(self, wanted: str) -> list[str]:
        notes = [f"  {note}" for note in self.host.notes.get(self.seat, ())]
        lines = ["Your notes", *notes, ""] if notes else []
        found = pages(self.moves, wanted)
        for page in found:
            lines += [*page_lines(page, self.host.match.names), ""]
        if not found:
            lines.append("Nothing matches that." if wanted else "Nobody has been penalised yet.")
        return lines


def sightings(seen: Iterable[Seen]) -> Iterator[Sighting]:
    hand, top, last = 0, None, None
    for events, counts in seen:
        if events and isinstance(action := events[0], e.Acted):
            seat = getattr(action, "seat", None)
            dealt = sum(
                each.cards
                for each in events
                if isinstance(each, e.Penalised | e.Received) and each.seat == seat
            )
            penalties = tuple(each for each in events if isinstance(each, e.Penalised))
            yield Sighting(
                hand, action, top, last, 0 if seat is None else max(counts[seat] - dealt, 0), penalties
            )
        for event in events:
            match event:
                case e.Dealt(number):
                    hand, top, last = number, None, None
                case e.Began(card) | e.NewTop(card):
                    top = card
                case e.Played(mover, cards, stood=True):
                    top, last = cards[-1], mover
                case e.Drew(mover, stood=True) | e.Passed(mover, stood=True):
                    last = mover


def pages(moves: Sequence[Sighting], wanted: str = "") -> list[Page]:
    """A page for each call, the latest first. `wanted` is a card, a rank, a suit, or part of a call."""
    about_cards = [
        move for move in moves if any(_is(card, wanted) for card in (*move.cards, move.on) if card)
    ]
    by_card = _names_cards(wanted)
    by_call: dict[str, list[Sighting]] = {}
    for move in reversed(about_cards if by_card else moves):
        for call in dict.fromkeys(map(_heading, move.penalties)):
            if by_card or wanted.strip().casefold() in call.casefold():
                by_call.setdefault(call, []).append(move)
    clean = [move for move in reversed(about_cards if by_card else moves) if not move.penalties]
    # Before the hand in which a call was first heard, its rule may not have been written.
    since = {_heading(penalty): move.hand for move in reversed(moves) for penalty in move.penalties}
    found = []
    for call, drew in by_call.items():
        spared = [move for move in clean if move.hand >= since[call]]
        found.append(Page(call, len(drew), drew[:MOST_SHOWN], _similar(call, drew, spared)))
    return found


def page_lines(page: Page, names: Sequence[str]) -> list[str]:
    """Its heading, then the moves."""
    lines = [f"{page.call} ({counted(page.times, 'time')})"]
    lines += [f"  ✗ {_told(move, names, page.call)}" for move in page.drew_it]
    return lines + [f"  ✓ {_told(move, names, page.call)}" for move in page.did_not]


def _heading(penalty: e.Penalised) -> str:
    return f"Rule {penalty.rule}: {penalty.call}" if penalty.rule else penalty.call


def _names_cards(wanted: str) -> bool:
    return any(_is(card, wanted) for card in FACES)


def _is(card: Card, wanted: str) -> bool:
    word = wanted.strip().casefold()
    ways = (RANK_CODES[card.value].casefold(), RANK_NAMES[card.value], card.suit, card.colour, card.name)
    return bool(word) and (
        read_card(word) is card or any(word in (way, f"{way}s") or f"{word}s" == way for way in ways)
    )


def _similar(call: str, culprits: Sequence[Sighting], clean: Sequence[Sighting]) -> list[Sighting]:
    """The unpunished moves that have most in common with the punished ones, or that say what the call quotes."""
    common = Counter(trait for move in culprits for trait in _traits(move))
    called = set(words_of(call))

    def likeness(move: Sighting) -> float:
        said = words_of(move.words)
        quotes_it = bool(said) and called.issuperset(said)
        return (
            sum(common[trait] * weight for trait, weight in _traits(move).items()) / len(culprits)
            + 4 * quotes_it
        )

    kinds = {type(move.action) for move in culprits} | {e.Played}
    alike = [move for move in clean if type(move.action) in kinds and likeness(move) >= 1]
    return sorted(alike, key=likeness, reverse=True)[: MOST_SHOWN - 1]


def _traits(move: Sighting) -> dict[object, float]:
    """What a move is like, and how telling it is to share each."""
    traits: dict[object, float] = {("left", move.left): 1, type(move.action): 0 if move.cards else 1}
    if move.cards:
        traits |= {("rank", move.cards[-1].value): 3, ("suit", move.cards[-1].suit): 1.5}
    if move.on:
        traits |= {("on rank", move.on.value): 2, ("on suit", move.on.suit): 0.5}
    return traits


def _told(move: Sighting, names: Sequence[str], call: str) -> str:
    action = move.action
    if isinstance(action, e.TimeRanOut):
        what = "the clock ran out"
    elif isinstance(action, e.Played):
        what = f"{names[action.seat]} {shown(action.cards, '+')}"
    elif isinstance(action, e.Said | e.Looked):
        what = names[action.seat] + (" looks" if isinstance(action, e.Looked) else "")
    else:
        what = f"{names[action.seat]} {what_was_done(action, names)}"
    parts = [
        f"{what} on {move.on}" if move.on else f"{what}, in the deal",
        quoted(move.words) if move.words else "",
    ]
    parts += [
        f"after {names[move.after]}" if move.after is not None else "",
        (f"{move.left} left" if move.cards else ""),
    ]
    others = [
        each.seat
        for each in move.penalties
        if _heading(each) == call and each.seat != getattr(action, "seat", None)
    ]
    return " · ".join(
        filter(None, [*parts, *(f"{names[seat]} penalised" for seat in others), f"hand {move.hand}"])
    )
