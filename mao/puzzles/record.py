"""The record: stars, the daily streak, rules cracked and matches won."""

from collections import Counter
from datetime import date, timedelta
from itertools import count
from typing import Any, NamedTuple

from mao.core.text import counted
from mao.puzzles.daily import daily_key
from mao.puzzles.ladder import floors, ladder
from mao.puzzles.puzzle import Puzzle
from mao.saves.progress import Progress, Section

MOST_STARS = 3
_MOST_NAMED = 4


class Result(NamedTuple):
    """How a finished puzzle went."""

    # There are none for giving up.
    stars: int
    cost: int
    experiments: int
    wrong_theories: int
    hints: int
    day: str


def star_marks(stars: int) -> str:
    """Draw a number of stars, as in `★★·`."""
    return ("★" * stars).ljust(MOST_STARS, "·")


class Record:
    """The player's saved progress: puzzle results, puzzles under way, cracks and wins."""

    def __init__(self) -> None:
        self._progress = Progress()

    @property
    def trouble(self) -> str | None:
        """A message, if the record can't be read or written."""
        return self._progress.trouble

    def result(self, puzzle: Puzzle) -> Result | None:
        """Return how a puzzle went, or None if it is unfinished."""
        stored = self._progress.sections[Section.RESULTS].get(puzzle.key)
        return Result(**stored) if stored else None

    def has_finished(self, key: str) -> bool:
        return key in self._progress.sections[Section.RESULTS]

    def under_way(self, puzzle: Puzzle) -> Any:
        """Return the saved state of an unfinished puzzle, or None."""
        return self._progress.sections[Section.UNDER_WAY].get(puzzle.key)

    def keep(self, puzzle: Puzzle, state: object) -> None:
        """Save the state of an unfinished puzzle."""
        self._progress.write({(Section.UNDER_WAY, puzzle.key): state})

    def finish(self, puzzle: Puzzle, result: Result) -> None:
        """Record a puzzle's result.

        The first stands, since by then the answer is known. After giving up, one star can still be had.
        """
        self._progress.refresh()
        if earlier := self.result(puzzle):
            result = earlier._replace(stars=earlier.stars or min(result.stars, 1))
        self._progress.write(
            {(Section.UNDER_WAY, puzzle.key): None, (Section.RESULTS, puzzle.key): result._asdict()}
        )

    def next_on_the_ladder(self) -> Puzzle:
        """Return the first unfinished puzzle, counting from the highest that has been reached."""
        puzzles = ladder()
        begun = [place for place, each in enumerate(puzzles) if self.result(each) or self.under_way(each)]
        start = max(begun, default=0)
        return next((each for each in puzzles[start:] + puzzles if not self.result(each)), puzzles[0])

    def streaks(self, today: date) -> tuple[int, int]:
        """Return the current and the best run of daily puzzles solved on their own day. Today's may yet be solved."""
        results = self._progress.sections[Section.RESULTS].items()
        days = {
            date.fromisoformat(result["day"])
            for key, result in results
            if result["stars"] and key == daily_key(date.fromisoformat(result["day"]))
        }

        def run_to(day: date) -> int:
            return next(length for length in count() if day - timedelta(length) not in days)

        return run_to(today) or run_to(today - timedelta(1)), max(map(run_to, days), default=0)

    def summary(self) -> list[str]:
        """Return a few lines of totals."""
        stars = [result.stars for result in map(self.result, ladder()) if result and result.stars]
        now, best = self.streaks(date.today())
        sections = self._progress.sections
        return [
            f"Ladder: {len(stars)} of {len(ladder())} solved, {counted(sum(stars), 'star')}. "
            f"Daily streak: {now} (best {best}).",
            f"Rules cracked in matches: {_by_name(sections[Section.CRACKED])}.",
            f"Matches won: {_by_name(sections[Section.WON])}.",
        ]

    def standing(self, puzzle: Puzzle) -> str:
        """Say in a few words how far the player has got with a puzzle."""
        result = self.result(puzzle)
        if not result:
            return f"par {puzzle.par}" + (", under way" if self.under_way(puzzle) else "")
        return (
            f"{counted(result.stars, 'star')}, {result.cost} against par {puzzle.par}"
            if result.stars
            else "given up"
        )

    def ladder_lines(self) -> list[str]:
        """Return the whole ladder as text, with each puzzle's standing."""
        lines = []
        for floor in floors():
            lines += [floor.name, *(f"  {each.title} ({self.standing(each)})" for each in floor.puzzles)]
        return [*lines, "", *self.summary(), *([self.trouble] if self.trouble else [])]


def _by_name(section: dict[str, str]) -> str:
    names = Counter(section.values()).most_common(_MOST_NAMED)
    return ", ".join(f"{name} {times}" for name, times in names) or "0"
