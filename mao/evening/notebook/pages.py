"""Sorts moves into pages: those that drew a call or a surprise, beside the most similar ones that didn't."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from mao.core import events as e
from mao.core.calls import CallKind
from mao.core.cards import FACES, RANK_CODES, RANK_NAMES, Card, read_card
from mao.core.speech import words_of
from mao.evening.notebook.sightings import Sighting, Surprise

MOST_SHOWN = 5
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
    """The evidence on one call or surprise: moves that drew it, and similar moves that did not."""

    # Calls that have always come together share a page.
    headings: list[str]
    times: int
    drew_it: list[Sighting]
    did_not: list[Sighting]
    surprise: Surprise | None
    solved: bool


def pages(moves: Sequence[Sighting], wanted: str = "", solved: Container[str] = ()) -> list[Page]:
    """Group moves into pages, unexplained calls first, and the latest of them first.

    `wanted` is a card, a rank, a suit, or part of a heading. `solved` holds the calls whose rules are known.
    """
    by_card = any(_matches_filter(card, wanted) for card in FACES)
    in_view = [
        move
        for move in reversed(moves)
        if not by_card or any(_matches_filter(card, wanted) for card in (*move.cards, move.on) if card)
    ]
    by_heading: dict[str, list[Sighting]] = {}
    for move in in_view:
        for heading in move.headings:
            by_heading.setdefault(heading, []).append(move)
    together: dict[object, list[str]] = {}
    for heading, drew in by_heading.items():
        together.setdefault(heading if isinstance(heading, Surprise) else tuple(drew), []).append(heading)
    # Before the hand in which a call was first heard, its rule may not have been written.
    since = {heading: move.hand for move in reversed(moves) for heading in move.headings}
    found = [
        _page(
            headings,
            by_heading[headings[0]],
            [move for move in in_view if move.hand >= since[headings[0]]],
            solved,
        )
        for headings in together.values()
        if by_card or any(wanted.strip().casefold() in heading.casefold() for heading in headings)
    ]
    return sorted(
        found, key=lambda page: (page.solved, all(_explains_itself(move, page) for move in page.drew_it))
    )


def _page(headings: list[str], drew: list[Sighting], moves: list[Sighting], solved: Container[str]) -> Page:
    surprise = headings[0] if isinstance(headings[0], Surprise) else None
    if surprise is Surprise.NO_MATCH:
        clean = []
    elif surprise:
        clean = [move for move in moves if move.followed and not move.upset]
    else:
        clean = [move for move in moves if not move.penalties]
    calls = drew[0].called(headings)
    is_solved = bool(calls) and all(
        each.call in solved and each.offence.kind not in _MANY_CAUSES for each in calls
    )
    return Page(headings, len(drew), _varied(drew), _similar(headings, drew, clean), surprise, is_solved)


def _explains_itself(move: Sighting, page: Page) -> bool:
    kinds = {each.offence.kind for each in move.called(page.headings)}
    plain = {*_SELF_EXPLAINING, *([] if move.matches else [CallKind.BAD_CARD])}
    return bool(kinds) and kinds <= plain


def _varied(culprits: list[Sighting]) -> list[Sighting]:
    """Pick a few moves that have the least in common, since those rule out the most."""
    left, chosen, known = culprits[:_MOST_WEIGHED], list[Sighting](), set[object]()

    def news(move: Sighting) -> tuple[bool, float]:
        # A card that was sent back for not matching tells nothing new.
        puzzling = move.matches or getattr(move.action, "stood", True)
        return puzzling, sum(weight for trait, weight in _features(move).items() if trait not in known)

    while left and len(chosen) < MOST_SHOWN:
        chosen.append(best := max(left, key=news))
        left.remove(best)
        known.update(_features(best))
    return chosen


def _similar(headings: list[str], culprits: Sequence[Sighting], clean: Sequence[Sighting]) -> list[Sighting]:
    """Pick the unpenalised moves that have most in common with the culprits, or that say what the call quotes."""
    common = Counter(trait for move in culprits for trait in _features(move))
    called = set(words_of(" ".join(headings)))

    def likeness(move: Sighting) -> float:
        said = words_of(move.words)
        quotes_it = bool(said) and called.issuperset(said)
        shared = sum(common[trait] * weight for trait, weight in _features(move).items())
        return shared / len(culprits) + 4 * quotes_it

    kinds = {type(move.action) for move in culprits} | {e.Played}
    alike = [move for move in clean if type(move.action) in kinds and likeness(move) >= 1]
    return sorted(alike, key=likeness, reverse=True)[: MOST_SHOWN - 1]


def _features(move: Sighting) -> dict[object, float]:
    """Map each feature of a move to its weight in judging similarity."""
    traits: dict[object, float] = {("left", move.left): 1, type(move.action): 0 if move.cards else 1}
    if move.cards:
        traits |= {("rank", move.cards[-1].value): 3, ("suit", move.cards[-1].suit): 1.5}
    if move.on:
        traits |= {("on rank", move.on.value): 2, ("on suit", move.on.suit): 0.5}
    return traits


def _matches_filter(card: Card, wanted: str) -> bool:
    """Whether a filter names this card, or its rank, suit or colour."""
    word = wanted.strip().casefold()
    ways = (RANK_CODES[card.value].casefold(), RANK_NAMES[card.value], card.suit, card.colour, card.name)
    return bool(word) and (
        read_card(word) is card or any(word in (way, f"{way}s") or f"{word}s" == way for way in ways)
    )
