"""Bots at a masquerade: they may break their own rule once, and suspect whoever is caught least."""

from collections import Counter
from collections.abc import Iterable, Sequence

from mao.bots.luck import remix
from mao.core.events import Event, Penalised
from mao.core.moves import DRAW, PLAY, Move
from mao.core.table import Duty
from mao.referee import Referee
from mao.referee.advice import Advice, words_for
from mao.referee.legality import against_playing

# How often each (rule, seat) has been called. Every call is made in public.
CallCounts = Counter[tuple[int, int]]


def calls_in(log: Iterable[Event]) -> CallCounts:
    """Count the penalties in a log by rule and seat."""
    return Counter((event.rule, event.seat) for event in log if type(event) is Penalised and event.rule)


def is_the_only_one_uncaught(seat: int, rule: int, catches: CallCounts, seats: Sequence[int]) -> bool:
    """Whether a rule has caught everybody but this seat, which is when its author bluffs, once."""
    return all((catches[rule, each] > 0) == (each != seat) for each in seats)


def deliberate_offence(referee: Referee, seat: int, rule: int, honest: Move | None) -> Move | None:
    """Return a move that breaks this rule and no other, if there is one.

    `honest` is the bot's right move, or None if it isn't its turn.
    """
    judging, table = referee.judging, referee.table
    if honest is None:
        mover = table.laid[-1].seat
        overlooked = table.turn_rule == rule and mover is not None and seat != table.turn
        # Someone who didn't know the rule would expect the turn to have come to them.
        beside = mover is not None and seat in (table.seat_from(mover, 1), table.seat_from(mover, -1))
        return Move(DRAW) if overlooked and beside else None
    effects = (
        Advice(referee, seat).foresee(honest.cards, lambda _, options: options[0]) if honest.cards else []
    )
    for duty in (*effects, *table.waiting):
        if type(duty) is not Duty or (duty.seat, duty.rule) != (seat, rule):
            continue
        if duty.phrases and not duty.optional and (words := words_for(duty)) in honest.words:
            rest = honest.words.replace(words, "", 1).split(", ")
            return honest._replace(words=", ".join(filter(None, rest)))
    for card in sorted(table.hands[seat]):
        against = against_playing(judging, seat, (card,))
        matches = card.suit == table.suit or card.value == table.laid[-1].face.value
        if matches and against and against.clause and against.clause.rule == rule:
            return Move(PLAY, (card,))
    return None


def suspects(rules: Sequence[int], seats: Sequence[int], catches: CallCounts, luck: int) -> dict[int, int]:
    """Guess an author for each rule, the plainest cases first.

    Nobody is named twice while there are others to name.
    """

    def innocence(rule: int, seat: int) -> tuple[float, int]:
        usual = sum(catches[rule, other] for other in seats) / len(seats)
        return (catches[rule, seat] + 0.5) / (usual + 0.5), remix(luck, rule * len(seats) + seat)

    votes: dict[int, int] = {}
    while undecided := [rule for rule in rules if rule not in votes]:
        unnamed = [seat for seat in seats if seat not in votes.values()] or seats
        rule, seat = min(
            ((rule, seat) for rule in undecided for seat in unnamed), key=lambda it: innocence(*it)
        )
        votes[rule] = seat
    return dict(sorted(votes.items()))
