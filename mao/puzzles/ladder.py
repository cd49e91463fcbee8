"""Loads the ladder of fixed puzzles, shown as the floors of a hotel, each of which brings in one idea."""

from functools import cache
from itertools import count
from typing import NamedTuple

import yaml

from mao.games.text_files import DATA, read_text
from mao.puzzles.puzzle import Puzzle


class Floor(NamedTuple):
    """A group of ladder puzzles that share one idea."""

    name: str
    idea: str
    puzzles: tuple[Puzzle, ...]


@cache
def floors() -> tuple[Floor, ...]:
    """Return the ladder's floors, easiest first."""
    numbers, found = count(1), []
    for floor in yaml.safe_load(read_text(DATA / "puzzles" / "ladder.yaml")):
        puzzles = [
            Puzzle(
                key=f"ladder {entry.get('key', entry['title'])}",
                title=f"Puzzle {number}: {entry['title']}",
                about=(entry["scene"], floor["idea"]),
                rule=entry["rule"],
                par=entry["par"],
                shown=tuple(entry["shown"]),
                hints=tuple(entry["hints"]),
                wordings=tuple(floor["wordings"]),
                told=entry["told"],
                number=number,
                as_a_line=floor.get("as a line", False),
            )
            for entry, number in zip(floor["puzzles"], numbers, strict=False)
        ]
        found.append(Floor(floor["floor"], floor["idea"], tuple(puzzles)))
    return tuple(found)


def ladder() -> list[Puzzle]:
    """Return all the ladder's puzzles, in order."""
    return [puzzle for floor in floors() for puzzle in floor.puzzles]


def after(puzzle: Puzzle) -> Puzzle | None:
    """Return the next puzzle on the ladder, or None."""
    return ladder()[puzzle.number] if puzzle.number and puzzle.number < len(ladder()) else None
