"""The story of an evening, in a few lines. It is made of what everybody saw, so it tells no rule."""

from collections import Counter
from collections.abc import Iterator

from mao.core.calls import CallKind
from mao.core.events import Forgiven, Penalised
from mao.core.text import counted
from mao.evening.host import Host
from mao.match.narration import call_in_full
from rules_dsl.errors import listed


def highlights(host: Host) -> Iterator[str]:
    """Yield who was fined most, the call that cost most cards, and the best comeback, as far as there are any."""
    names, fined, calls = host.match.names, Counter[int](), Counter[str]()
    for penalty in _penalties(host):
        fined[penalty.seat] += penalty.cards
        if penalty.offence.kind is not CallKind.TERSE:
            calls[call_in_full(penalty._replace(spared=None))] += penalty.cards
    if most := max(fined.values(), default=0):
        culprits = listed([names[seat] for seat in sorted(fined) if fined[seat] == most], "and")
        yield f"Fined most: {culprits}, {counted(most, 'card')}."
    for call, cards in (+calls).most_common(1):
        yield f'The deadliest rule: "{call}" cost {counted(cards, "card")}.'
    cards, hand, winner = max(_wins(host), default=(0, 0, 0))
    if cards > host.match.game.settings.hand_size:
        yield f"The best comeback: {names[winner]} won hand {hand} after holding {cards} cards."


def _penalties(host: Host) -> list[Penalised]:
    """List the match's penalties, less those that the table took back."""
    kept: list[Penalised] = []
    before_the_move = 0
    for entry in host.story():
        if entry.line == "/undo":
            del kept[before_the_move:]
        elif entry.line and not entry.line.startswith(("/", "look")):
            before_the_move = len(kept)
        for event in entry.events:
            if isinstance(event, Penalised):
                kept.append(event)
            elif isinstance(event, Forgiven):
                kept.remove(next(it for it in reversed(kept) if it.seat == event.seat and it.cards))
    return kept


def _wins(host: Host) -> Iterator[tuple[int, int, int]]:
    """Yield the most cards that each hand's winner held in it, the hand's number and the winner."""
    winners = host.winners()
    for entry in host.story():
        if (winner := winners.get(entry.hand)) is not None:
            yield entry.counts[winner], entry.hand, winner
