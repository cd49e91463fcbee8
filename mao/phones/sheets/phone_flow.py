"""A flow that one player answers on their own phone, a prompt at a time."""

from collections.abc import Generator, Iterator
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import Any, assert_never

from mao.errors import MaoError, Refused
from mao.evening import background, prompts
from mao.evening.notebook import Notebook
from mao.evening.prompts import (
    Build,
    Busy,
    Choose,
    Feedback,
    Flow,
    Option,
    Prompt,
    Read,
    Role,
    Tone,
    Typed,
    relayed,
)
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
        # What its `Receipt` said, if it had one.
        self.receipt = ""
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
        feedback = self._feedback and feedback_json(self._feedback, self._typed)
        return drawn | {"private": True, "feedback": feedback}

    def choose(self, place: int, text: str) -> None:
        """Answer with the option that is in this place when the field holds this text. Raises `Refused`."""
        if text != self._typed:
            self.type(text)
        assert self.prompt
        value = option_at(self.prompt, self._seat, place).value
        self._go_on(Typed(text, value) if isinstance(self.prompt, Write | Build) else value)

    def type(self, text: str, *, done: bool = False) -> None:
        """Take the field's text, and work out what follows from it; or once it is `done`, answer with it."""
        self._typed, prompt = text, self.prompt
        if done and isinstance(prompt, Write | Build):
            self._go_on(Typed(text))
        elif isinstance(prompt, Build) and prompt.question:
            parts = [option for option in prompt.options if option.group == "part"]
            self.prompt = replace(prompt, options=[*prompt.question.search(text.strip()), *parts])
        elif isinstance(prompt, Write):
            self._feedback = None if prompt.slow else prompt.feedback(text)
            if prompt.slow and not self._being_read:
                self._being_read = text, background.start(partial(prompt.feedback, text), lane=self)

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
        self.number, self._typed, self._feedback, self._being_read = next(self._numbers), "", None, None
        self._work = background.start(self.prompt.work, lane=self) if isinstance(self.prompt, Busy) else None
        match self.prompt:
            case Write(start=text) | Build(question=prompts.Question(words=text)):
                self.type(text)
            case prompts.Receipt(title, lines):
                self.receipt = " ".join([f"{title}.", *lines])
                self._go_on(None)


def _as_sheets(prompt: Prompt) -> _Sheets:
    """Answer a prompt with the sheets that a phone can show."""
    match prompt:
        case Choose() | Read() | Busy() | Build():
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
    is_turned_down = prompt.complaint and text == prompt.start and feedback.tone is not Tone.BAD
    return Feedback(Tone.BAD, [prompt.complaint]) if is_turned_down else feedback


def _notebook(book: Notebook, wanted: str) -> _Sheets:
    """Show the notebook under a field that searches it, with ways to add and delete notes."""

    def found(typed: str) -> Feedback:
        return Feedback(lines=book.lines(typed))

    while True:
        notes = [Option(note, note) for note in book.host.notes.get(book.seat, ())]
        ways = [Option("Add a note", "add"), *([Option("Delete a note", "delete")] if notes else [])]
        ways.append(Option("Close", "close", Role.BACK))
        wanted, way, _ = yield Write("Your notebook", [], wanted, "Look up a card or a call", "", ways, found)
        if way == "close":
            return
        if way == "add" and (note := (yield from _as_sheets(prompts.Ask("A new note", [])))):
            book.add(note)
        elif way == "delete" and (note := (yield Choose("Delete which?", [], [*notes, prompts.back()]))):
            book.host.remove_note(book.seat, note)
