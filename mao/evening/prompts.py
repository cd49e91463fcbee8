"""What the evening asks of whoever is at the keyboard. The console and plain mode each answer in their own way."""

from collections.abc import Callable, Generator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

if TYPE_CHECKING:
    from mao.evening.host import Host
    from mao.referee import Rulebook

T = TypeVar("T")
# A flow yields prompts, and is sent the answer to each.
Flow = Generator[Any, Any, T]


class PlayHand(NamedTuple):
    host: "Host"


class Choose(NamedTuple):
    """The answer is an option's place. `escape` is the answer for backing out, if that is allowed."""

    title: str
    lines: Sequence[str]
    options: Sequence[str]
    escape: int | None = None
    private: bool = False


class Read(NamedTuple):
    title: str
    lines: Sequence[str]
    private: bool = False


class HandOverKeyboard(NamedTuple):
    name: str
    why: str


class Busy(NamedTuple):
    """The answer is what the work returns."""

    text: str
    work: Callable[[], Any]


class WriteRule(NamedTuple):
    """The answer is a rule that has passed the fairness test, or None."""

    name: str
    rules: "Rulebook"
    suggest: Callable[[], list[str]]


def agree(question: str, yes: str, no: str, lines: Sequence[str] = ()) -> Flow[bool]:
    return bool((yield Choose(question, lines, [yes, no], escape=1)) == 0)
