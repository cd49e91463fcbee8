"""What the evening asks of the table, or of some of its seats. Each front end answers in its own way."""

from collections.abc import Callable, Generator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

if TYPE_CHECKING:
    from mao.core.cards import Card
    from mao.evening.host import Host
    from mao.evening.notebook import Notebook
    from mao.games import Game

T = TypeVar("T")
# A flow yields prompts, and is sent the answer to each.
Flow = Generator[Any, Any, T]


class NowPlaying(NamedTuple):
    """The match that the prompts which follow belong to; or None, once it is put away. It needs no answer."""

    host: "Host | None"


class PlayHand(NamedTuple):
    host: "Host"


class Phones(NamedTuple):
    """Switch the phones on, and show how to join."""

    host: "Host"


class Invitation(NamedTuple):
    """The address to scan, and who is where as they arrive. The answer is an option's place."""

    url: str
    company: Callable[[], Mapping[str, str]]
    options: Sequence[str]


class Choose(NamedTuple):
    """The answer is an option's place. `escape` is the answer for backing out, if that is allowed."""

    title: str
    lines: Sequence[str]
    options: Sequence[str]
    escape: int | None = None
    private: bool = False
    # The last options stand for these commands. If one is typed instead, the answer is that line, or its slash.
    commands: Sequence[str] = ()
    # By option, a seat's own flow, which a phone runs without asking the table. The answer is then None.
    solo: Mapping[int, Callable[[int], Flow[None]]] = {}
    # The option that is pointed at to begin with.
    start: int = 0
    # A picture above the lines, which say the same in words: cards in a row, each with its caption.
    cards: Sequence[tuple["Card", str]] = ()


class Read(NamedTuple):
    title: str
    lines: Sequence[str]
    private: bool = False
    cards: Sequence[tuple["Card", str]] = ()
    # The title names a winner, who is to be made a fuss of.
    celebrate: bool = False


class Ask(NamedTuple):
    """The answer is a line of text, which is empty for backing out. `start` is there to be edited."""

    title: str
    lines: Sequence[str]
    start: str = ""
    private: bool = False


class ShowNotebook(NamedTuple):
    """`typed` is a filter, or a `+` and a note to add."""

    book: "Notebook"
    typed: str


class Aside(NamedTuple):
    """A flow that is for one seat's eyes only."""

    seat: int
    name: str
    # It is started afresh if the seat changes hands, so that nothing half written goes with it.
    start: Callable[[], Flow[None]]


class InPrivate(NamedTuple):
    """Asks several seats at once, and is answered when all of their flows have ended."""

    why: str
    asides: Sequence[Aside]
    # With only bots for company, there is nobody to look away.
    alone: bool


class HandOverKeyboard(NamedTuple):
    name: str
    why: str


class Busy(NamedTuple):
    """The answer is what the work returns. It may be run in the `background`, so it must change nothing."""

    text: str
    work: Callable[[], Any]
    # For one step of several, the share of them that is done.
    done: float | None = None


class WriteRule(NamedTuple):
    """The answer is a rule that has passed its `review` and that its author would seal, or None."""

    name: str
    game: "Game"
    seats: int
    suggest: Callable[[], list[str]]
    # A rule that was turned down on sealing, and why.
    start: str = ""
    complaint: str = ""


def in_private(host: "Host", why: str, seats: Sequence[int], flow: Callable[[int], Flow[None]]) -> InPrivate:
    asides = [Aside(seat, host.match.names[seat], partial(flow, seat)) for seat in seats]
    return InPrivate(why, asides, alone=host.lone_human is not None)


def relayed(flow: Flow[T], answer: Callable[[Any], Flow[Any]]) -> Flow[T]:
    """The same flow, with each of its prompts answered by a flow of its own."""
    reply = None
    while True:
        try:
            prompt = flow.send(reply)
        except StopIteration as end:
            result: T = end.value
            return result
        reply = yield from answer(prompt)


def at_one_keyboard(prompt: object) -> Flow[Any]:
    """Seats that are asked at once take the keyboard in turn."""
    if not isinstance(prompt, InPrivate):
        return (yield prompt)
    for aside in prompt.asides:
        if not prompt.alone:
            yield HandOverKeyboard(aside.name, prompt.why)
        yield from relayed(aside.start(), _privately)


def _privately(prompt: object) -> Flow[Any]:
    return (yield prompt._replace(private=True) if isinstance(prompt, Choose | Read | Ask) else prompt)


def agree(question: str, yes: str, no: str, lines: Sequence[str] = ()) -> Flow[bool]:
    return bool((yield Choose(question, lines, [yes, no], escape=1)) == 0)
