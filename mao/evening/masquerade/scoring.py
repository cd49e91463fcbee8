"""The masquerade's scoring: everyone has sealed a rule, and now they vote on whose is whose."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mao.evening.rows import Row

FOR_UNMASKING = 2
FOR_FOOLING = 2
FOR_CRACKING = 2
FOR_A_GOOD_PUZZLE = 1
FOR_A_HAND = 2

_POINTS = (
    ("Unmasking", f"{FOR_UNMASKING} points for each author that you name rightly"),
    ("Staying hidden", f"{FOR_FOOLING} points for each player who fails to name you"),
    ("Cracking", f"{FOR_CRACKING} points for each rule that you crack between hands,"),
    ("", f"and {FOR_A_GOOD_PUZZLE} if some, but not all, of the others crack yours"),
    ("Winning", f"{FOR_A_HAND} points for each hand"),
)
SCORING_LINES = (
    "Everyone seals one secret rule. The referee enforces them all, and each call carries its rule's "
    "number, but never its author's name.",
    "After the last hand you privately name the author of each rule.",
    "",
    *(Row(f"  {what:<16}{points}", (what, points)) for what, points in _POINTS),
    "",
    "Whoever is never caught by a rule probably wrote it. So break your own now and then: it costs a card, "
    "and may keep your mask on.",
)


class Tally(NamedTuple):
    """One seat's points."""

    unmasking: int
    hidden: int
    cracking: int
    hands: int

    @property
    def total(self) -> int:
        return sum(self)


def final_scores(
    seats: Sequence[int],
    authors: Mapping[int, int],
    votes: Mapping[int, Mapping[int, int]],
    cracks: Sequence[tuple[int, int]],
    hands_won: Sequence[int],
) -> list[Tally]:
    """Work out each seat's points.

    `seats` are those still in the match: whoever has left has no vote, and so can't be fooled. `authors` gives each
    rule's seat, `votes` each voter's guess at that, and `cracks` is (seat, rule) pairs.
    """

    def unmasks(voter: int, rule: int) -> bool:
        return votes.get(voter, {}).get(rule) == authors[rule]

    def tally(seat: int) -> Tally:
        others = [other for other in seats if other != seat]
        own = [rule for rule, author in authors.items() if author == seat]
        cracked = {rule for cracker, rule in cracks if cracker == seat and rule not in own}
        puzzles = sum(0 < sum((other, rule) in cracks for other in others) < len(others) for rule in own)
        return Tally(
            FOR_UNMASKING * sum(unmasks(seat, rule) for rule in authors if rule not in own),
            FOR_FOOLING * sum(not unmasks(other, rule) for rule in own for other in others),
            FOR_CRACKING * len(cracked) + FOR_A_GOOD_PUZZLE * puzzles,
            FOR_A_HAND * hands_won[seat],
        )

    return [tally(seat) for seat in range(len(hands_won))]
