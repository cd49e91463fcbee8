"""The daily puzzle. It depends on nothing but the date and its own data, so it is the same for everyone."""

import re
from datetime import date
from functools import cache
from random import Random
from typing import Any

import yaml

from mao.games.text_files import DATA, read_text
from mao.puzzles.from_rule import opening_plays, pick, standard_hints
from mao.puzzles.puzzle import Puzzle, halves_of

_BLANK = re.compile(r"<(\w+)>")
_ABOUT = "Everyone has this puzzle today. They grow harder from Monday to Sunday."


def daily(day: date) -> Puzzle:
    """Return the daily puzzle for a date."""
    rule, par = daily_rule(day), _recipes()["days"][day.weekday()]["par"]
    chance, hints = Random(f"plays {day}"), standard_hints(rule)
    # Each of Sunday's two rules has a pile of its own, or one of them might never show.
    piles = [line for half in halves_of(rule) for line in opening_plays(rule, chance, half)]
    shown = tuple(piles) or opening_plays(rule, chance)
    return Puzzle(daily_key(day), f"Daily puzzle, {day}", (_ABOUT,), rule, par, shown, hints, day=day)


def daily_rule(day: date) -> str:
    """Return the text of a date's hidden rule, by filling the blanks of one of its weekday's templates."""
    forms, chance = _recipes()["days"][day.weekday()]["rules"], Random(f"daily {day}")
    # Week by week, the forms of a weekday take turns.
    text, used = str(forms[day.toordinal() // 7 % len(forms)]), set[str]()
    while blank := _BLANK.search(text):
        word = pick(chance, [each for each in _recipes()["blanks"][blank[1]] if each not in used])
        used.add(word)
        text = text.replace(blank[0], word, 1)
    return text


def daily_key(day: date) -> str:
    """Return the name under which a date's puzzle is kept in the record."""
    return f"daily {day}"


@cache
def _recipes() -> Any:
    return yaml.safe_load(read_text(DATA / "puzzles" / "daily.yaml"))
