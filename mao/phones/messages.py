"""What the page can send: a JSON object whose `do` names one of these, with exactly its fields."""

import json
from typing import NamedTuple, get_args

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
    """Make a move. `picked` is the line that the taps make, such as `7h`, and `words` is what was typed."""

    picked: str
    words: str
    mau: bool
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
    """Pick an option, by its index, on the sheet with this number."""

    sheet: int
    option: int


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
        message: Hello | Request = _KINDS[fields.pop("do")](**fields)
        if not all(
            _is_valid_field(fields[name], kind) for name, kind in type(message).__annotations__.items()
        ):
            raise ValueError(fields)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise Dismissed(Dismissal.MALFORMED) from None
    texts = {name: _without_surrogates(each) for name, each in fields.items() if type(each) is str}
    return message._replace(**texts)  # type: ignore[arg-type]


def _is_valid_field(value: object, kind: type) -> bool:
    if isinstance(value, str):
        return kind is str and len(value) <= TYPED_CHARACTERS
    return type(value) is kind and isinstance(value, int) and 0 <= value < 2**31


def _without_surrogates(text: str) -> str:
    """Drop lone surrogates, which a field cut in the middle of an emoji holds, and which can't be saved."""
    return text.encode(errors="ignore").decode()
