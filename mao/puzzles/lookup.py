"""Finds the puzzle that somebody asks for."""

from datetime import date

from mao.core.text import excerpt
from mao.errors import MaoError
from mao.puzzles.daily import daily
from mao.puzzles.ladder import ladder
from mao.puzzles.puzzle import Puzzle
from mao.puzzles.sharing import from_code, is_a_code
from mao.puzzles.tour import PRACTICE


def puzzle_called(name: str) -> Puzzle:
    """Return the puzzle for a number on the ladder, `daily`, `tour`, or a friend's code. Raises `MaoError`."""
    numbered = {str(puzzle.number): puzzle for puzzle in ladder()}
    if puzzle := numbered.get(name.strip().lstrip("0")):
        return puzzle
    if name.strip().casefold() == "daily":
        return daily(date.today())
    if name.strip().casefold() == "tour":
        return PRACTICE
    if is_a_code(name):
        return from_code(name)
    if name.lower().endswith(".mao"):
        raise MaoError(
            f"'{excerpt(name)}' looks like a file. Play it with: mao puzzle --rule {excerpt(name)}"
        )
    raise MaoError(
        f"There is no puzzle '{excerpt(name)}'. Give a number from 1 to {len(numbered)}, "
        "or a friend's code, which starts with mao1-"
    )
