"""The named bots. A bot that sits under one of these names has its face, its habits and its words."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from mao.bots.habits import Habits, PlayKind
from mao.core.names import seat_of
from mao.games.text_files import DATA, read_text
from mao.games.yaml_reader import YamlValue, read_yaml


class Expression(Enum):
    """The look on a named bot's face."""

    CALM = "calm"
    STUNG = "stung"
    AMUSED = "amused"
    HOPEFUL = "hopeful"
    GLAD = "glad"
    GLUM = "glum"


class Topic(Enum):
    """What a bot talks about after a hand, the most pressing first."""

    WON = "won"
    STUNG = "stung"
    CLOSE = "close"
    NOBODY_WON = "nobody-won"
    WATCHED = "watched"
    LOST = "lost"


class Character(NamedTuple):
    """A named bot: its kind, its habits, its faces and its words."""

    name: str
    about: str
    # What it knows, unless the table chooses otherwise.
    kind: str
    habits: Habits
    faces: dict[Expression, str]
    words: dict[Topic, list[str]]


@cache
def characters() -> dict[str, Character]:
    """Return the named bots, by name."""
    [cast] = read_yaml(read_text(DATA / "bots.yaml"), "bots.yaml")
    return {name.text(): _character(name.text(), entry) for name, entry in cast.pairs()}


def character_named(typed: str) -> Character | None:
    """Return the named bot that a typed name means, in any letter case, or None."""
    place = seat_of(typed, characters())
    return None if place is None else list(characters().values())[place]


def _character(name: str, entry: YamlValue) -> Character:
    keys = entry.keyed(("about", "kind", "likes", "shuns", "theories", "faces", "words"))
    likes, shuns, theories = (
        [item.text() for item in keys[key].items()] if key in keys else []
        for key in ("likes", "shuns", "theories")
    )
    return Character(
        name,
        keys["about"].text(),
        keys["kind"].text(),
        Habits(frozenset(map(PlayKind, likes)), frozenset(map(PlayKind, shuns)), tuple(theories)),
        {Expression(expression.text()): face.text() for expression, face in keys["faces"].pairs()},
        {Topic(key.text()): [line.text() for line in lines.items()] for key, lines in keys["words"].pairs()},
    )
