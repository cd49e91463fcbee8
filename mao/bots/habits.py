"""Defines a named bot's way of playing: the plays that it goes for, those that it avoids, and its wild guesses."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from mao.core.cards import Card
from mao.core.moves import PLAY, Move
from mao.core.table import Table
from mao.referee.legality import share_suit_or_rank
from mao.rulebook.effects import Deal, Debt, Effect, NextUp, Reverse
from rules_dsl.words import RANKS

# A bot indulges a habit that costs cards only with a hand of this size, so that it still wins, and hands still end.
COMFORTABLE = range(2, 7)
# One move in so many is a wild guess.
WILD_GUESS_ODDS = 4


class PlayKind(Enum):
    """A kind of play that a bot may like or shun. The leader is whoever else has the fewest cards."""

    WILD = "wild"
    COURT = "court"
    CHANGES_SUIT = "changes-suit"
    ATTACKS_THE_LEADER = "attacks-the-leader"
    ATTACKS_ANOTHER = "attacks-another"


class Habits(NamedTuple):
    """The kinds of play that a bot likes and shuns, and the odd words that it tries out."""

    likes: frozenset[PlayKind] = frozenset()
    shuns: frozenset[PlayKind] = frozenset()
    theories: tuple[str, ...] = ()


def kinds_of_play(
    table: Table, seat: int, counts: Sequence[int], card: Card, effects: Sequence[Effect], *, wild: bool
) -> set[PlayKind]:
    """Classify the play of a card, given the effects that it would have."""
    victims = {each.seat for each in effects if isinstance(each, Deal | Debt)}
    if any(isinstance(each, Reverse) or (isinstance(each, NextUp) and each.skips) for each in effects):
        victims.add(table.seat_from(seat, table.direction))
    fewest = min(counts[other] for other in table.ring if other != seat)
    hits_the_leader = [counts[victim] == fewest for victim in victims - {seat}]
    holds = {
        PlayKind.WILD: wild,
        PlayKind.COURT: card.value >= RANKS.index("jack"),
        PlayKind.CHANGES_SUIT: card.suit != table.suit,
        PlayKind.ATTACKS_THE_LEADER: any(hits_the_leader),
        PlayKind.ATTACKS_ANOTHER: bool(hits_the_leader) and not any(hits_the_leader),
    }
    return {sort for sort, is_so in holds.items() if is_so}


def wild_guess(
    words: Sequence[str], table: Table, seat: int, honest: Move, luck: int, *, secret: bool
) -> Move:
    """Return the honest move, or now and then a wild one: with odd words added, or a card that doesn't match."""
    hand, top = sorted(table.hands[seat]), table.laid[-1].face
    luck, roll = divmod(luck, WILD_GUESS_ODDS)
    if roll or len(hand) not in COMFORTABLE:
        return honest
    misfits = [card for card in hand if not share_suit_or_rank(card, top)]
    luck, with_a_card = divmod(luck, 2)
    if secret and misfits and with_a_card:
        return Move(PLAY, (misfits[luck % len(misfits)],))
    return honest._replace(words=", ".join(filter(None, (honest.words, words[luck % len(words)]))))
