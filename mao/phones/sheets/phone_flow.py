"""A flow that one player answers on their own phone, a prompt at a time."""

from collections.abc import Generator, Iterator
from concurrent.futures import Future
from functools import partial
from typing import Any, assert_never

from mao.errors import MaoError, Refused
from mao.evening import background, prompts
from mao.evening.notebook import Notebook
from mao.evening.prompts import Build, Busy, Feedback, Flow, Option, Prompt, Read, Role, Tone, Typed, relayed
from mao.phones.sheets.layout import Json, Shown, Write, feedback_json, option_at, sheet

_Sheets = Generator[Shown, Any, Any]


class PhoneFlow:
    """Runs a flow for one phone, and keeps its present prompt and any typed text, so that both outlast a reload."""

    def __init__(
        self, flow: Flow[object], seat: int | None, sheet_numbers: Iterator[int], *, is_awaited: bool
    ) -> None:
        # Whether the evening waits for it to end.
        self.is_awaited = is_awaited
        self.number = 0
        # None once the flow has ended.
        self.prompt: Shown | None = None
        self._seat, self._numbers = seat, sheet_numbers
        self._steps = relayed(flow, _as_sheets)
        self._work: Future[Any] | None = None
        self._typed = ""
        self._feedback: Feedback | None = None
        # The text that is being read in the background, and what will be made of it.
        self._being_read: tuple[str, Future[Feedback]] | None = None
        self._go_on(None)

    def sheet(self) -> Json:
        assert self.prompt
        drawn = sheet(self.number, self.prompt, self._seat, self._typed)
        return drawn | {"private": True, "feedback": self._feedback and feedback_json(self._feedback)}

    def choose(self, place: int) -> None:
        """Answer with the option in this place. Raises `Refused`."""
        assert self.prompt
        value = option_at(self.prompt, self._seat, place).value
        self._go_on(Typed(self._typed, value) if isinstance(self.prompt, Write | Build) else value)

    def type(self, text: str, *, done: bool = False) -> None:
        """Take the field's text, and work out its feedback; or once it is `done`, answer with it."""
        self._typed, prompt = text, self.prompt
        if done and isinstance(prompt, Write | Build):
            self._go_on(Typed(text))
        elif isinstance(prompt, Write):
            self._feedback = None if prompt.slow else prompt.feedback(text)
            if prompt.slow and not self._being_read:
                self._being_read = text, background.start(partial(prompt.feedback, text), lane="feedback")

    def tick(self) -> bool:
        """Take in any background work that has finished, and return whether there was some."""
        if self._work and self._work.done():
            self._go_on(self._work.result())
        elif self._being_read and self._being_read[1].done():
            (text, job), self._being_read = self._being_read, None
            if text == self._typed:
                self._feedback = job.result()
            else:
                self.type(self._typed)
        elif isinstance(self.prompt, Build) and self._feedback != self.prompt.feedback():
            self._feedback = self.prompt.feedback()
        else:
            return False
        return True

    def _go_on(self, answer: object) -> None:
        try:
            self.prompt = self._steps.send(answer)
        except StopIteration:
            self.prompt = None
        except MaoError as refusal:
            self.prompt = Read("Not now", str(refusal).splitlines())
        self.number, self._feedback, self._being_read = next(self._numbers), None, None
        self._work = background.start(self.prompt.work) if isinstance(self.prompt, Busy) else None
        if isinstance(self.prompt, Write):
            self.type(self.prompt.start)
        elif isinstance(self.prompt, Build):
            self._typed = self.prompt.question.words if self.prompt.question else ""


def _as_sheets(prompt: Prompt) -> _Sheets:
    """Answer a prompt with the sheets that a phone can show."""
    match prompt:
        case prompts.Choose() | Read() | Busy() | Build():
            return (yield prompt)
        case prompts.InPrivate(_, flows):
            # The phone is private already, and the flow is its own player's.
            for start in flows.values():
                yield from relayed(start(), _as_sheets)
        case prompts.Ask(title, lines, text):
            typed = yield Write(title, lines, text, "Type here", "Done", [Option("Back", True, Role.BACK)])
            return "" if typed.instead else " ".join(typed.text.split())
        case prompts.TypeRule(title, lines, options, start=text):
            hint, feedback = "Put it in your own words", partial(_feedback_on, prompt)
            return (
                yield Write(
                    title, lines, text, hint, "Read it back", options, feedback, many_lines=True, slow=True
                )
            )
        case prompts.ShowNotebook(book, wanted):
            yield from _notebook(book, wanted)
        case prompts.TryRule() | prompts.Experiment() | prompts.ShowHelp() | prompts.ChangeDisplay():
            raise Refused("That can only be done at the console.")
        case prompts.PlayHand() | prompts.NowPlaying() | prompts.Phones():
            raise Refused("That is for the whole table.")
        case _:
            assert_never(prompt)
    return None


def _feedback_on(prompt: prompts.TypeRule[Any], text: str) -> Feedback:
    feedback = prompt.feedback(text)
    is_turned_down = prompt.complaint and text == prompt.start and feedback.tone is Tone.GOOD
    return Feedback(Tone.BAD, [prompt.complaint]) if is_turned_down else feedback


def _notebook(book: Notebook, wanted: str) -> _Sheets:
    about = ["Type a card or a call to look it up, or a note to keep."]
    field = Write("Your notebook", about, wanted, "7h, or a note", "Keep", [Option("Close", True, Role.BACK)])
    field = field._replace(feedback=lambda typed: Feedback(lines=book.lines(typed)))
    while not (typed := (yield field)).instead:
        if note := " ".join(typed.text.removeprefix("+").split()):
            book.add(note)
        field = field._replace(start="")
