"""What the page can send: a JSON object whose `do` names one of these, with exactly its fields."""

import json
from typing import Any, NamedTuple, get_args

from mao.phones.limits import TYPED_CHARACTERS, Dismissal, Dismissed


class Hello(NamedTuple):
    """The first message. The code lets a phone watch, and a token gives it back its seat."""

    code: str
    token: str


class Sit(NamedTuple):
    """Take a free seat by its name, or a new seat under a new name."""

    name: str


class Stand(NamedTuple):
    """Give the seat back, since it is somebody else's."""


class Play(NamedTuple):
    """Make a move. `cards` are codes, `phrases` are parts of what is said, and `typed` is the last part."""

    verb: str
    cards: list[str]
    phrases: list[str]
    target: int | None
    typed: str
    mau: bool
    # How many of the hand's events its player could have taken in.
    seen: int


class PutDown(NamedTuple):
    """Put the cards face down. Picking them up again is a move, `look`."""


class Compose(NamedTuple):
    """Say whether a move has been started on, so that the table waits a moment for it."""

    begun: bool


class Command(NamedTuple):
    """Run a slash command. `line` is what follows the slash."""

    line: str


class Choice(NamedTuple):
    """Pick an option, by its index, on the sheet with this number, whose field holds this text."""

    sheet: int
    option: int
    text: str


class Text(NamedTuple):
    """Send what is in a sheet's text field. Until it is `done`, it is only read back."""

    sheet: int
    text: str
    done: bool


class Ping(NamedTuple):
    """Check the connection, since a sleeping phone's socket can die without a sign."""


Request = Sit | Stand | Play | PutDown | Compose | Command | Choice | Text | Ping
_KINDS = {kind.__name__: kind for kind in get_args(Hello | Request)}


def read_message(data: str | bytes) -> Hello | Request:
    """Parse and validate a message from a phone. Raises `Dismissed` if it is malformed."""
    try:
        fields = json.loads(data)
        kind = _KINDS[fields.pop("do")]
        message: Hello | Request = kind(
            **{name: _checked(value, kind.__annotations__[name]) for name, value in fields.items()}
        )
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise Dismissed(Dismissal.MALFORMED) from None
    return message


def _checked(value: Any, kind: object) -> object:
    """Return a field's value if it is of this type, and within bounds. Raises `ValueError`."""
    if kind == list[str] and type(value) is list:
        return [_checked(each, str) for each in value]
    if kind is str and type(value) is str and len(value) <= TYPED_CHARACTERS:
        # A field that is cut in the middle of an emoji holds a lone surrogate, which can't be saved.
        return value.encode(errors="ignore").decode()
    if type(value) in (int, bool, type(None)) and type(value) in (kind, *get_args(kind)):
        return value
    raise ValueError(value)
