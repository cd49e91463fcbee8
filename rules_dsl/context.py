"""What the reader may know besides the words of a line."""

from typing import NamedTuple


class Context(NamedTuple):
    """What the table has seen and heard, none of which is secret, and the whole text that a line is from."""

    phrases: tuple[str, ...] = ()
    gestures: tuple[str, ...] = ()
    players: tuple[str, ...] = ()
    text: str = ""
