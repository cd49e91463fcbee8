"""The phrases and gestures that invented rules ask for, by theme."""

from functools import cache

from mao.files import read_text
from mao.games.layers import DATA


@cache
def themes(name: str) -> dict[str, list[str]]:
    """`phrases` or `gestures`. A line of the file is `theme: one | another`."""
    lines = read_text(DATA / "words" / f"{name}.txt").splitlines()
    entries = (line.partition(": ") for line in lines if line and not line.startswith("#"))
    return {theme: words.split(" | ") for theme, _, words in entries}


def phrases(theme: str) -> list[str]:
    return themes("phrases")[theme]


def gestures(theme: str) -> list[str]:
    return themes("gestures").get(theme, [])
