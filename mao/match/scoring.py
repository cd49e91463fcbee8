"""What a hand is worth, and when the match is won."""

from collections.abc import Sequence

from mao.core.settings import Settings
from mao.core.table import Table


def points(table: Table, settings: Settings) -> list[int]:
    """Work out what each seat scores for a hand that is over."""
    scored = [0] * len(table.names)
    if table.winner is None:
        return scored
    times = 2 if table.doubled_by == table.winner else 1
    if settings.scoring == "wins":
        scored[table.winner] = times
        return scored
    for seat, hand in enumerate(table.hands):
        if seat == table.winner:
            continue  # One who was given the hand still holds cards.
        left = sum(1 if settings.scoring == "cards" else settings.card_values[card.value] for card in hand)
        scored[table.winner if settings.points_to == "winner" else seat] += left * times
    return scored


def low_wins(settings: Settings) -> bool:
    """Whether the lowest score is the best."""
    return settings.scoring != "wins" and settings.points_to == "losers"


def still_in(seats: Sequence[int], scores: Sequence[int], settings: Settings) -> list[int]:
    """List the seats that haven't been knocked out. If all would be, the leaders stay."""
    if not (low_wins(settings) and settings.at_target == "player-is-out"):
        return list(seats)
    return [seat for seat in seats if scores[seat] < settings.target] or leaders(seats, scores, settings)


def leaders(seats: Sequence[int], scores: Sequence[int], settings: Settings) -> list[int]:
    """List the seats that share the best score."""
    best = (min if low_wins(settings) else max)(scores[seat] for seat in seats)
    return [seat for seat in seats if scores[seat] == best]


def champion(seats: Sequence[int], scores: Sequence[int], settings: Settings, hand: int) -> int | None:
    """Return the seat that has won the match, or None if it goes on. A tie plays another hand."""
    if settings.last_hand is not None:
        decided = hand >= settings.last_hand
    else:
        decided = any(scores[seat] >= settings.target for seat in seats)
    ahead = leaders(seats, scores, settings)
    return ahead[0] if len(ahead) == 1 and (decided or len(seats) == 1) else None
