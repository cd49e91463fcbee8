"""The questions that a learner asks of its evidence: does it happen, who owes it, and who goes next."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from mao.bots.learning.evidence import Evidence, Mark, after, by, moved, then
from mao.bots.learning.masks import carried, last, stretches, up_to
from mao.bots.learning.situation import Happening
from mao.bots.learning.theory import Forecast


class YesOrNo(NamedTuple):
    """The `Question` of which plays have some result, given the masks of those that did and those that didn't."""

    yes: int
    no: int

    @property
    def outcomes(self) -> Mapping[str, float]:
        return {"yes": 0}

    def mistakes(self, forecasts: Sequence[Forecast], outcome: str) -> Callable[[int], int]:
        expected, yes, seen = 0, self.yes, self.yes | self.no
        for mask, _ in forecasts:
            expected |= mask
        return lambda mask: ((expected | mask) ^ yes) & seen

    def suspects(self, mistakes: int, outcome: str) -> int:
        return mistakes & self.yes

    def reach(self, outcome: str) -> int:
        return 1


PLAYER, NEXT, PREVIOUS, OTHERS, EVERYONE = "the player", "next", "previous", "everyone else", "everyone"


def sightings_about(evidence: Evidence, seat: int) -> dict[str, int]:
    """Map each way that a rule can point at a player to the sightings at which it would point at this seat."""
    occasions = evidence[Mark.MOVE] | evidence[Happening.PENALTY] | evidence[Happening.OPENING]
    own = evidence[by(seat)]
    pointed = {PLAYER: own, NEXT: evidence[then(seat)], PREVIOUS: evidence[after(seat)], OTHERS: ~own}
    return {who: mask & occasions for who, mask in (pointed | {EVERYONE: -1}).items()}


class WhoOwesIt:
    """The `Question` of when a phrase is owed, and by whom.

    A phrase may be owed for anything since its speaker's last move, and is only missed at their next.
    """

    outcomes: Mapping[str, float] = {PLAYER: 0, NEXT: 2, EVERYONE: 2.5, OTHERS: 3, PREVIOUS: 4}

    def __init__(
        self, evidence: Evidence, concerns: Sequence[Mapping[str, int]], said: int, owed: int, doubtful: int
    ) -> None:
        self._everything = up_to(len(evidence) - 1)
        deadlines, deals = evidence[Mark.MOVE] | said, evidence[Happening.DEAL]
        # For each seat: when it showed whether it owed the phrase, when its slate was wiped, and what concerns it.
        self._seats = [
            (own := evidence[by(seat)] & deadlines, own | deals, its) for seat, its in enumerate(concerns)
        ]
        self._moves = evidence[Mark.MOVE]
        self._owed, self._seen = owed, owed | deadlines & ~doubtful

    def mistakes(self, forecasts: Sequence[Forecast], outcome: str) -> Callable[[int], int]:
        expected = 0
        for forecast in forecasts:
            expected |= self._falls_due(*forecast)
        return lambda mask: ((expected | self._falls_due(mask, outcome)) ^ self._owed) & self._seen

    def suspects(self, mistakes: int, outcome: str) -> int:
        mask = 0
        for own, slates, concerns in self._seats:
            mask |= stretches(own & mistakes & self._owed, slates) & concerns[outcome]
        return mask

    def reach(self, outcome: str) -> int:
        return len(self._seats) if outcome in (EVERYONE, OTHERS) else 1

    def _falls_due(self, mask: int, who: str) -> int:
        """Return the moves at which the phrase is due, if it arises for `who` at the sightings in the mask."""
        if who == PLAYER and not mask & ~self._moves:
            return mask
        due = 0
        for own, slates, concerns in self._seats:
            arises = mask & concerns[who]
            due |= (arises | carried(arises, slates, self._everything)) & own
        return due


REVERSE = "reverse"
# How many seats the turn moves on.
STEPS = {"skip one": 2, "skip two": 3, "play again": 0, "skip three": 4, "step back": -1}


class WhoGoesNext:
    """The `Question` of which moves reverse play, skip players or give another turn.

    Nobody announces the direction of play, so skipping two of four looks like reversing until the next move.

    A move *shows* the direction if the forecast fits who went next one way round and not the other. A forecast is
    wrong if it fits neither way, or if the direction shown has changed without an odd number of reversals.
    """

    outcomes: Mapping[str, float] = dict(zip((REVERSE, *STEPS), (1, 1, 2, 1.5, 5, 5), strict=True))

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._everything = up_to(len(evidence) - 1)
        self._moves, self._deals = evidence[Mark.MOVE], evidence[Happening.DEAL]
        self._followed = evidence[Mark.FOLLOWED]
        self._shifts = [1 << power for power in range(len(evidence).bit_length())]

    def mistakes(self, forecasts: Sequence[Forecast], outcome: str) -> Callable[[int], int]:
        clockwise, anticlockwise, reversals = self._account(forecasts)
        if outcome == REVERSE:
            return lambda mask: self._wrong(
                clockwise, anticlockwise, self._odd(reversals | mask & self._moves)
            )
        odd, (one_way, other_way) = self._odd(reversals), self._fits(outcome)

        def mistakes(mask: int) -> int:
            mask &= self._moves
            return self._wrong(
                clockwise & ~mask | one_way & mask, anticlockwise & ~mask | other_way & mask, odd
            )

        return mistakes

    def suspects(self, mistakes: int, outcome: str) -> int:
        if outcome == REVERSE:
            showing = self._evidence[Mark.CLOCKWISE] ^ self._evidence[Mark.ANTICLOCKWISE]
            return stretches(mistakes, showing) & self._moves
        one_way, other_way = self._fits(outcome)
        return mistakes & self._moves & (one_way | other_way)

    def reach(self, outcome: str) -> int:
        return 1 if outcome == REVERSE else 2

    def direction(self, forecasts: Sequence[Forecast], number: int) -> int:
        """Infer which way play ran after this sighting: as last shown, unless it has been reversed since."""
        clockwise, anticlockwise, reversals = self._account(forecasts)
        shown = last((clockwise ^ anticlockwise) & up_to(number))
        turned = ((reversals & up_to(number)) >> shown + 1).bit_count() + (anticlockwise >> shown & 1)
        return -1 if turned % 2 else 1

    def _fits(self, outcome: str) -> tuple[int, int]:
        """Return where this outcome explains who went next if play is clockwise, and where if it is not."""
        return self._evidence[moved(STEPS[outcome])], self._evidence[moved(-STEPS[outcome])]

    def _account(self, forecasts: Sequence[Forecast]) -> tuple[int, int, int]:
        """Return where the forecasts fit if play is clockwise, where if it is not, and where they reverse it."""
        evidence = self._evidence
        clockwise, anticlockwise = evidence[Mark.CLOCKWISE], evidence[Mark.ANTICLOCKWISE]
        reversals = evidence[Mark.REVERSES]
        # The newest rule wins, and is usually the last to be noticed.
        for mask, outcome in forecasts:
            mask &= self._moves
            if outcome == REVERSE:
                reversals |= mask
            else:
                one_way, other_way = self._fits(outcome)
                clockwise = clockwise & ~mask | one_way & mask
                anticlockwise = anticlockwise & ~mask | other_way & mask
        return clockwise, anticlockwise, reversals

    def _odd(self, reversals: int) -> int:
        """Return the sightings by which there have been an odd number of reversals."""
        for shift in self._shifts:
            reversals = (reversals ^ reversals << shift) & self._everything
        return reversals

    def _wrong(self, clockwise: int, anticlockwise: int, odd: int) -> int:
        """Return the sightings that fit neither direction, or that show an unexplained change of direction."""
        showing = clockwise ^ anticlockwise
        # With the reversals taken out, the direction should never change.
        backwards = (anticlockwise ^ odd) & showing
        before = carried(backwards << 1, showing, self._everything) | backwards << 1 & showing
        return (backwards ^ before) & ~self._deals | self._followed & ~(clockwise | anticlockwise)
