"""The prompts that a flow can put to the players. Each front end shows them in its own way.

A flow is a generator. It asks with `answer = yield from SomePrompt(...)`, which gives the answer its type.
"""

import re
from collections.abc import Callable, Container, Generator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from enum import Enum, StrEnum, auto
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar, cast

if TYPE_CHECKING:
    from mao.evening.bench import Bench
    from mao.evening.host import Host
    from mao.evening.notebook import Notebook
    from mao.games import Game
    from mao.match import Match

_A_MOVE = re.compile(r"(\d ?)?((10|[2-9ajqk])[cdhs]|draw|pass)\b(?<!\bas)|/")
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Asked = TypeVar("Asked")
Relayed = TypeVar("Relayed")
Flow = Generator["Prompt", Any, T]
# Something to do from a menu. It is given the seat that chose it, where that is known.
Action = Callable[[int | None], Flow[None]]


class Quit(Exception):
    """Raised in a flow or a front end, to leave the program."""


# Options


class Role(Enum):
    """What choosing an option means, which decides its key, its look and how phones vote on it."""

    ANSWER = auto()
    # Go on with the evening.
    ONWARD = auto()
    # Leave the question unanswered.
    BACK = auto()
    # Turn a proposal down. One phone's vote is enough.
    VETO = auto()
    # An action that asks the table for itself, so one phone may bring it up.
    MOTION = auto()
    # An action that is one player's own affair, which their phone carries out alone.
    OWN = auto()


@dataclass(frozen=True)
class Option(Generic[T_co]):
    """One answer to a question: what the players read, and the value that the flow gets."""

    label: str
    value: T_co
    role: Role = Role.ANSWER
    _: KW_ONLY
    # Its label on a phone, where that differs; and the seats whose phones offer it, where not all do.
    phone_label: str = ""
    phone_seats: Container[int | None] | None = None
    # The one key that gives it, to a `Witness`.
    key: str = ""
    # In the builder: where it is drawn, if not in the list; and whether the draft has it already.
    group: str = ""
    chosen: bool = False


def back(label: str = "Back") -> Option[None]:
    return Option(label, None, Role.BACK)


def veto(label: str = "No") -> Option[None]:
    """Make the option that turns a proposal down."""
    return Option(label, None, Role.VETO)


def everyone_agrees(value: T, deed: str = "") -> Option[T]:
    """Make the option that agrees to a proposal. On a phone, a player speaks only for themselves."""
    deed = deed and f": {deed}"
    return Option(f"Everyone agrees{deed}", value, phone_label=f"I agree{deed}")


def way_out(options: Sequence[Option[T]]) -> Option[T] | None:
    """Find the option that Esc stands for, if the question can be left."""
    return next((each for each in options if each.role in (Role.ONWARD, Role.BACK, Role.VETO)), None)


# Prompts


class _Answered(Generic[T_co]):
    """The base of every prompt, whose parameter is the type of its answer."""

    def __iter__(self) -> Flow[T_co]:
        answer: T_co = yield cast("Prompt", self)
        return answer


@dataclass(frozen=True)
class Read(_Answered[None]):
    """Show a page of text."""

    title: str
    lines: Sequence[str]


class Celebrate(Read):
    """Show the final scores with a cup and confetti for the winner, whom the title names."""


class Receipt(Read):
    """Tell a player that their part is done. On a phone it passes by itself, so that nobody waits for it."""


class Pause(Read):
    """Stop the clock and cover the table, until somebody plays on."""


@dataclass(frozen=True)
class Choose(_Answered[T]):
    """Ask for one of some options, and return its value."""

    title: str
    lines: Sequence[str]
    options: Sequence[Option[T]]
    _: KW_ONLY
    # The value of the option that is pointed at first.
    start: T | None = None


@dataclass(frozen=True)
class Menu(Choose[Action | None]):
    """Ask whether to go on, which is None, or to do something first."""

    # Turns a typed command into an action, where commands may be typed.
    command: Callable[[str], Action] | None
    # It offers only commands, so a script needn't answer it.
    optional: bool


@dataclass(frozen=True)
class Witness(Choose[str]):
    """Ask the table what it has just heard or seen. One answer is enough, and there is no way out."""

    # Whether any words may be typed instead, and then several options may be given together.
    takes_words: bool = False

    def answer_in(self, line: str) -> str | None:
        """Return the answer that a typed line gives, if it gives one."""
        values = {each.key: each.value for each in self.options}
        values |= {each.label.casefold(): each.value for each in self.options}
        if (typed := line.strip().casefold()) in values:
            return values[typed]
        # Somebody who hasn't noticed the question may be typing their move.
        if not (self.takes_words and typed) or _A_MOVE.match(typed):
            return None
        keys = typed.replace(",", " ").split()
        return ", ".join(filter(None, map(values.get, keys))) if values.keys() >= {*keys} else line.strip()


@dataclass(frozen=True)
class Invitation(Choose[T]):
    """Show the address for phones to scan, and who is where as they arrive, beside the host's options."""

    url: str
    company: Callable[[], Mapping[str, str]]


@dataclass(frozen=True)
class Ask(_Answered[str]):
    """Ask for a line of text, which is empty for backing out. `start` is there to be edited."""

    title: str
    lines: Sequence[str]
    start: str = ""


@dataclass(frozen=True)
class Busy(_Answered[T]):
    """Wait for slow work, and return its result. It may run in the `background`, so it must change nothing."""

    text: str
    work: Callable[[], T]
    # For one step of several, the share of them that is done.
    done: float | None = None


class Tone(StrEnum):
    """Whether feedback is good news, bad news or neither."""

    GOOD = "good"
    BAD = "bad"
    PLAIN = "plain"


class Feedback(NamedTuple):
    """What is shown under a text as it is typed: how it is read, or what is wrong with it."""

    tone: Tone = Tone.PLAIN
    lines: Sequence[str] = ()
    # Whole texts to put in its place, by label.
    offers: Mapping[str, str] = {}
    # The stretches of the text that are at fault.
    marks: Sequence[range] = ()


class Typed(NamedTuple, Generic[T]):
    """What was in a text field, and the value of the option that was chosen instead of sending it, if any."""

    text: str
    instead: T | None = None
    # It came down a pipe, so there is nobody to check the reading with.
    by_script: bool = False


@dataclass(frozen=True)
class TypeRule(_Answered[Typed[T]]):
    """Ask for a rule's text, with `feedback` as it is typed, or for one of the other ways to come by a rule."""

    title: str
    lines: Sequence[str]
    options: Sequence[Option[T]]
    game: "Game"
    feedback: Callable[[str], Feedback]
    start: str = ""
    # Why the text that it starts with was not taken.
    complaint: str = ""
    # Whether its lines are for the author's eyes only.
    shows_secrets: bool = False


class Piece(NamedTuple):
    """A stretch of a draft's prose: fixed words, or a part with the option that picks it."""

    text: str
    part: Option[Any] | None = None
    blank: bool = False


class Question(NamedTuple):
    """What the builder asks about one part of a draft, with a field for typing it."""

    text: str
    hint: str
    words: str
    # Gives the options that would be listed if the field held these words.
    search: Callable[[str], Sequence[Option[Any]]]


@dataclass(frozen=True)
class Build(_Answered[Typed[T]]):
    """Show a draft as prose whose parts can be picked, and ask about one of them or about the whole.

    An option's `group` is "part" for one of those, or for the picture of the pack "rank", "suit", "colour" or "sort".
    """

    title: str
    lines: Sequence[str]
    options: Sequence[Option[T]]
    prose: Sequence[Sequence[Piece]]
    complaint: str
    # How the draft would play. It is worked out in the background, and each result replaces the one before.
    outlook: Sequence[Future[Feedback]]
    question: Question | None = None

    def feedback(self) -> Feedback:
        """Return as much of the outlook as is known so far."""
        known = [job.result() for job in self.outlook if job.done() and not job.cancelled()]
        return known[-1] if known else Feedback(lines=["Trying it out…"] if self.outlook else [])


@dataclass(frozen=True)
class TryRule(_Answered[None]):
    """Let a rule's author play every seat of a practice match."""

    match: "Match"


@dataclass(frozen=True)
class Experiment(_Answered[str | None]):
    """Let a player try cards on one added rule at the puzzle table. Returns the theory that they start, if any."""

    bench: "Bench"


@dataclass(frozen=True)
class ShowNotebook(_Answered[None]):
    """Open a player's notebook. `typed` is a filter, or a `+` and a note to add."""

    book: "Notebook"
    typed: str


@dataclass(frozen=True)
class ShowHelp(_Answered[None]):
    """Show how to move, and what each of these commands does."""

    commands: Mapping[str, str]


class ChangeDisplay(_Answered[None]):
    """Open the front end's own settings for display and sound."""


@dataclass(frozen=True)
class PlayHand(_Answered[None]):
    """Play the hand that has been dealt, to its end."""

    host: "Host"


@dataclass(frozen=True)
class NowPlaying(_Answered[None]):
    """Tell the front end which match the prompts that follow belong to; or None, once it is put away."""

    host: "Host | None"


@dataclass(frozen=True)
class Phones(_Answered[None]):
    """Switch the phones on, and show how to join."""

    host: "Host"


@dataclass(frozen=True)
class InPrivate(_Answered[None]):
    """Run a flow for each of some players, for their eyes only. Phones do so at once, and a keyboard in turn."""

    why: str
    # By name. A flow is started afresh if its seat changes hands, so that nothing half written goes with it.
    flows: Mapping[str, Callable[[], Flow[None]]]
    # With only bots for company, there is nobody to look away.
    alone: bool = False


Prompt = (
    Read
    | Choose[Any]
    | Ask
    | Busy[Any]
    | TypeRule[Any]
    | Build[Any]
    | TryRule
    | Experiment
    | ShowNotebook
    | ShowHelp
    | ChangeDisplay
    | PlayHand
    | NowPlaying
    | Phones
    | InPrivate
)


# Common questions, and ways to combine flows


def confirm(question: str, yes: str, no: str, lines: Sequence[str] = ()) -> Flow[bool]:
    """Ask a question that has a yes and a no."""
    return bool((yield from Choose(question, lines, [Option(yes, True), veto(no)])))


def agree(question: str, lines: Sequence[str] = ()) -> Flow[bool]:
    """Ask whether the whole table agrees."""
    return bool((yield from Choose(question, lines, [everyone_agrees(True), veto()])))


def pick_seat(host: "Host", question: str, seats: Sequence[int], nobody: str = "Nobody") -> Flow[int | None]:
    """Ask for one of these seats, by name."""
    options = [Option(host.match.names[seat], seat) for seat in seats]
    return (yield from Choose[int | None](question, [], [*options, back(nobody)]))


def in_private(host: "Host", why: str, seats: Sequence[int], flow: Callable[[int], Flow[None]]) -> InPrivate:
    """Make the prompt that runs a flow in private for each of these seats."""
    flows = {host.match.names[seat]: partial(flow, seat) for seat in seats}
    return InPrivate(why, flows, alone=host.lone_human is not None)


def relayed(
    flow: Generator[Asked, Any, T], answer: Callable[[Asked], Generator[Relayed, Any, Any]]
) -> Generator[Relayed, Any, T]:
    """Run a flow, with each of its prompts answered by a flow of its own."""
    reply = None
    while True:
        try:
            prompt = flow.send(reply)
        except StopIteration as end:
            result: T = end.value
            return result
        reply = yield from answer(prompt)


def resumed(flow: Flow[object], prompt: Prompt) -> Flow[None]:
    """Run the rest of a flow that has already yielded this prompt."""
    with suppress(StopIteration):
        while True:
            prompt = flow.send((yield prompt))
