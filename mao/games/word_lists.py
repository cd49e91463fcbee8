"""The lists of words that ship with Mao: what counts as swearing, and what invented rules ask for."""

from functools import cache

from mao.games.text_files import DATA


def _lines(name: str) -> list[str]:
    lines = (DATA / "words" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def listed_words(name: str) -> frozenset[str]:
    """Load a built-in word list as a set."""
    return frozenset(word for line in _lines(name) for word in line.split())


@cache
def themes(name: str) -> dict[str, list[str]]:
    """Load a built-in list whose lines are `theme: one | another`."""
    return {theme: words.split(" | ") for theme, _, words in (line.partition(": ") for line in _lines(name))}


def phrases(theme: str) -> list[str]:
    """List the phrases that an invented rule on this theme may ask for."""
    return themes("phrases")[theme]


def gestures(theme: str) -> list[str]:
    """List the gestures that an invented rule on this theme may ask for."""
    return themes("gestures").get(theme, [])
