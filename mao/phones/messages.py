"""What the page can send: a JSON object whose `do` names one of these, with exactly its fields."""

import json
from typing import NamedTuple, get_args

from mao.phones.limits import TYPED_CHARACTERS, Dismissal, Dismissed


class Hello(NamedTuple):
    """The first message. The code lets a phone watch, and a token gives it back its seat."""

    code: str
    token: str


class Sit(NamedTuple):
    """A free seat's name, or a new one."""

    name: str


class Stand(NamedTuple):
    """Give the seat back, since it is somebody else's."""


class Play(NamedTuple):
    """`picked` is the line that the taps make, such as `7h`, and `words` is what was typed."""

    picked: str
    words: str
    mau: bool
    seen: int


class PutDown(NamedTuple):
    """Picking the cards up again is a move, `look`."""


class Compose(NamedTuple):
    """Whether a move has been started on, so that the table waits a moment for it."""

    begun: bool


class Command(NamedTuple):
    line: str


class Choice(NamedTuple):
    sheet: int
    option: int


class Text(NamedTuple):
    """What is in a sheet's field. Until it is `done`, it is only read back."""

    sheet: int
    text: str
    done: bool


class Ping(NamedTuple):
    """A sleeping phone's socket can die without a sign, so the page asks now and then."""


Request = Sit | Stand | Play | PutDown | Compose | Command | Choice | Text | Ping
_KINDS = {kind.__name__: kind for kind in get_args(Hello | Request)}


def read_message(data: str | bytes) -> Hello | Request:
    """Raises `Dismissed`."""
    try:
        fields = json.loads(data)
        message: Hello | Request = _KINDS[fields.pop("do")](**fields)
        if not all(_fits(fields[name], kind) for name, kind in type(message).__annotations__.items()):
            raise ValueError(fields)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise Dismissed(Dismissal.MALFORMED) from None
    return message._replace(**{name: _whole(each) for name, each in fields.items() if type(each) is str})  # type: ignore[arg-type]


def _fits(value: object, kind: type) -> bool:
    if isinstance(value, str):
        return kind is str and len(value) <= TYPED_CHARACTERS
    return type(value) is kind and isinstance(value, int) and 0 <= value < 2**31


def _whole(text: str) -> str:
    """A field that was cut in the middle of an emoji holds half a character, which can't be saved or printed."""
    return text.encode(errors="ignore").decode()
