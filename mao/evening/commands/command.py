"""What a command is made of."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from mao.evening.host import Host
from mao.evening.prompts import Flow


class Request(NamedTuple):
    """One use of a command: the match, the seat that gave it if that is known, and the words after its name."""

    host: Host
    seat: int | None
    words: str


class Audience(Enum):
    """Whom a command's prompts are for, when it is given on a phone."""

    ASKER = auto()
    TABLE = auto()
    # Phones don't offer it.
    KEYBOARD = auto()


class Command(NamedTuple):
    """An entry in the registry of commands."""

    name: str
    help: str
    # It may raise `Refused`. One that asks nothing can be a plain function.
    run: Callable[[Request], Flow[None] | None]
    audience: Audience = Audience.TABLE
    # Whether a menu should offer it to a seat, or with None, to a shared keyboard. It can always be typed.
    when: Callable[[Host, int | None], bool] = lambda _host, _seat: True
    # Whether the menus between hands list it.
    between_hands: bool = False
    # It leaves the match as it is, so it can be given in the middle of a question.
    changes_nothing: bool = False
