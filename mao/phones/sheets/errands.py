"""A flow that one player answers on their own phone, a prompt at a time."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from mao.errors import MaoError
from mao.evening import background
from mao.evening.prompts import Ask, Busy, Choose, Flow, InPrivate, Read, WriteRule, relayed
from mao.phones.sheets.layout import Json, Shown, Write, reading_of, sheet
from mao.phones.sheets.writing import write_a_rule


def resumed(flow: Flow[Any], prompt: object) -> Flow[None]:
    """The rest of a flow that has yielded that prompt, and is yet to be answered."""
    with suppress(StopIteration):
        while True:
            prompt = flow.send((yield prompt))


class Errand:
    def __init__(self, flow: Flow[Any], sheet_numbers: Iterator[int], *, is_awaited: bool) -> None:
        # Whether the evening waits for it to end.
        self.is_awaited = is_awaited
        self.number = 0
        # None once the flow has ended.
        self.prompt: Shown | None = None
        self._flow, self._numbers = flow, sheet_numbers
        # What the flow itself last asked, which may take several sheets to answer.
        self._asked: object = None
        self._steps = relayed(flow, self._on_a_phone)
        self._work: Future[Any] | None = None
        self._typed = ""
        self._reading: Json | None = None
        self.answer(None)

    def sheet(self) -> Json:
        assert self.prompt
        return sheet(self.number, self.prompt, self._typed) | {"private": True, "reading": self._reading}

    def answer(self, reply: object) -> None:
        try:
            self.prompt = self._steps.send(reply)
        except StopIteration:
            self.prompt = None
        except MaoError as refusal:
            self.prompt = Read("Not now", str(refusal).splitlines())
        self.number = next(self._numbers)
        self._work = background.start(self.prompt.work) if isinstance(self.prompt, Busy) else None
        self.type(self.prompt.start if isinstance(self.prompt, Write) else "")

    def type(self, text: str) -> None:
        """The draft is kept here, so that it outlasts a reload of the page."""
        self._typed = text
        self._reading = reading_of(self.prompt.read(text)) if isinstance(self.prompt, Write) else None

    def tick(self) -> bool:
        """Returns whether it has moved on."""
        if not (self._work and self._work.done()):
            return False
        work, self._work = self._work, None
        self.answer(work.result())
        return True

    def rest(self) -> Flow[None]:
        """What is left of the flow, for the keyboard to finish."""
        return resumed(self._flow, self._asked)

    def _on_a_phone(self, prompt: object) -> Flow[Any]:
        if isinstance(prompt, InPrivate):
            # A command of this player's own, which at a keyboard would have the others look away.
            return (yield from relayed(prompt.asides[0].flow, self._on_a_phone))
        self._asked = prompt
        if isinstance(prompt, WriteRule):
            return (yield from write_a_rule(prompt))
        if isinstance(prompt, Ask):
            text = yield Write(prompt.title, prompt.lines, prompt.start, "Type here", "Done", ["Back"])
            return text.strip() if isinstance(text, str) else ""
        assert isinstance(prompt, Choose | Read | Busy | Write)
        return (yield prompt)
