"""Sorts moves into pages: one for each call, phrase and surprise, with the most similar moves that had none."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from mao.core import events as e
from mao.core.calls import CallKind
from mao.core.cards import FACES, RANK_CODES, RANK_NAMES, Card, read_card
from mao.core.speech import words_of
from mao.evening.notebook.sightings import FOR_SILENCE, Sighting, Surprise

# Of each sort of move on a page: at a glance, and when a filter has left room for more.
_MOST_SHOWN, _MOST_LOOKED_UP = 5, 15
# So many of the latest moves are enough to choose from.
_MOST_WEIGHED = 200
# These calls say what was wrong, so there is little to work out.
_SELF_EXPLAINING = (
    *(CallKind.TOO_SOON, CallKind.TOUCHING, CallKind.POINT_OF_ORDER_AGAIN, CallKind.FAILURE_TO_PLAY),
    *(CallKind.TALKING, CallKind.SWEARING, CallKind.QUESTION, CallKind.ASKING_ABOUT_RULES, CallKind.BAD_CALL),
    CallKind.OUT_OF_TURN,
)
# Knowing one rule that makes such a call doesn't account for every time that it is made.
_MANY_CAUSES = (*_SELF_EXPLAINING, CallKind.BAD_CARD, CallKind.TERSE, CallKind.HOUSE_RULE)


class Page(NamedTuple):
    """The evidence on one call, phrase or surprise."""

    # Calls that have always come together share a page.
    headings: list[str]
    times: int
    # Moves that drew the call or the surprise; that came with the right words; and similar ones that needed neither.
    drew_it: list[Sighting]
    said_it: list[Sighting]
    did_not: list[Sighting]
    surprise: Surprise | None
    solved: bool


def pages(moves: Sequence[Sighting], wanted: str = "", solved: Container[str] = ()) -> list[Page]:
    """Group moves into pages, the unexplained first, and the latest of them first.

    `wanted` is a card, a rank, a suit, or part of a heading. `solved` holds the calls whose rules are known.
    """
    cards, filed = cards_meant(wanted), _filed(moves)
    in_view = [move for move in reversed(moves) if not cards or not cards.isdisjoint((*move.cards, move.on))]
    by_heading = defaultdict[str, list[Sighting]](list)
    for move in in_view:
        for heading in filed[move]:
            by_heading[heading].append(move)
    together = defaultdict[object, list[str]](list)
    for heading, seen in by_heading.items():
        together[tuple(seen) if heading in seen[0].calls else heading].append(heading)
    # Before the hand in which a call was first heard, its rule may not have been written.
    since = {heading: move.hand for move in reversed(moves) for heading in filed[move]}
    found = []
    for headings in together.values():
        if cards or any(wanted.strip().casefold() in heading.casefold() for heading in headings):
            first = headings[0]
            others = [move for move in in_view if move.hand >= since[first] and first not in filed[move]]
            most = _MOST_LOOKED_UP if wanted else _MOST_SHOWN
            found.append(_page(headings, by_heading[first], others, solved, most))
    return sorted(
        found, key=lambda page: (page.solved, _is_plain(page), not page.drew_it, bool(page.surprise))
    )


def cards_meant(wanted: str) -> set[Card]:
    """Return the cards that a filter names. As at the table, `3s` is one card; `3` and `threes` are four."""
    word = wanted.strip().casefold()
    exact = read_card(word)

    def is_meant(card: Card) -> bool:
        ways = (RANK_CODES[card.value].casefold(), RANK_NAMES[card.value], card.suit, card.colour, card.name)
        return any(word in (way, f"{way}s", f"{way}es") or f"{word}s" == way for way in ways if way)

    return {exact} if exact else set(filter(is_meant, FACES))


def _filed(moves: Sequence[Sighting]) -> dict[Sighting, list[str]]:
    """Give each move the headings that it comes under. A phrase goes with the call for leaving it out, if any."""
    quotes = {
        heading: words_of(move.in_general(each.offence.subject))
        for move in moves
        for heading, each in move.calls.items()
        if each.offence.kind in FOR_SILENCE
    }

    @cache
    def homes(phrase: str, with_a_turn: bool) -> list[str]:
        said = f" {' '.join(words_of(phrase))} "
        calls = [heading for heading, words in quotes.items() if f" {' '.join(words)} " in said]
        return calls or ([f"Said: {phrase}"] if with_a_turn else [])

    def headings(move: Sighting) -> Iterable[str]:
        yield from (*move.calls, *move.surprises)
        for phrase in move.phrases:
            yield from homes(phrase, isinstance(move.action, e.Played | e.Drew))

    return {move: [*dict.fromkeys(headings(move))] for move in moves}


def _page(
    headings: list[str], seen: list[Sighting], others: list[Sighting], solved: Container[str], most: int
) -> Page:
    surprise = headings[0] if isinstance(headings[0], Surprise) else None
    drew = [move for move in seen if surprise or move.called(headings)]
    said = [move for move in seen if not (surprise or move.called(headings))]
    if surprise is Surprise.NO_MATCH:
        clean = []
    elif surprise:
        clean = [move for move in others if move.followed and not move.upset]
    else:
        # Words that drew a call for talking are the plainest sign that a move didn't need them.
        clean = [move for move in others if all(it.offence.kind is CallKind.TALKING for it in move.penalties)]
    calls = drew[0].called(headings) if drew else []
    is_solved = bool(calls) and all(
        each.call in solved and each.offence.kind not in _MANY_CAUSES for each in calls
    )
    shown = _varied(drew, most), _varied(said, most), _similar(seen, clean)[: most - 1]
    return Page(headings, len(seen), *shown, surprise, is_solved)


def _is_plain(page: Page) -> bool:
    """Whether every call on a page says what was wrong."""

    def explains_itself(move: Sighting) -> bool:
        kinds = {each.offence.kind for each in move.called(page.headings)}
        return bool(kinds) and kinds <= {*_SELF_EXPLAINING, *([] if move.matches else [CallKind.BAD_CARD])}

    return bool(page.drew_it) and all(map(explains_itself, page.drew_it))


def _varied(culprits: list[Sighting], most: int) -> list[Sighting]:
    """Pick a few moves that have the least in common, since those rule out the most."""
    left, chosen, known = culprits[:_MOST_WEIGHED], list[Sighting](), set[object]()

    def news(move: Sighting) -> tuple[bool, float]:
        # A card that was sent back for not matching tells nothing new.
        puzzling = move.matches or getattr(move.action, "stood", True)
        return puzzling, sum(weight for trait, weight in _features(move).items() if trait not in known)

    while left and len(chosen) < most:
        chosen.append(best := max(left, key=news))
        left.remove(best)
        known.update(_features(best))
    return chosen


def _similar(culprits: Sequence[Sighting], clean: Sequence[Sighting]) -> list[Sighting]:
    """List the uneventful moves that have something in common with the culprits, the most alike first."""
    common = Counter(trait for move in culprits for trait in _features(move))

    def likeness(move: Sighting) -> float:
        return sum(common[trait] * weight for trait, weight in _features(move).items()) / len(culprits)

    kinds = {type(move.action) for move in culprits} | {e.Played}
    alike = [move for move in clean if type(move.action) in kinds and likeness(move) >= 1]
    return sorted(alike, key=lambda move: (bool(move.cards and move.penalties), likeness(move)), reverse=True)


def _features(move: Sighting) -> dict[object, float]:
    """Map each feature of a move to its weight in judging similarity."""
    traits: dict[object, float] = {("left", move.left): 1, type(move.action): 0 if move.cards else 1}
    if move.cards:
        traits |= {("rank", move.cards[-1].value): 3, ("suit", move.cards[-1].suit): 1.5}
    if move.on:
        traits |= {("on rank", move.on.value): 2, ("on suit", move.on.suit): 0.5}
    return traits
