"""A flow that one player answers on their own phone, a prompt at a time."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any

from mao.errors import MaoError
from mao.evening import background
from mao.evening.prompts import Ask, Busy, Choose, Flow, InPrivate, Read, ShowNotebook, WriteRule, relayed
from mao.phones.sheets.layout import Json, Reading, Shown, Write, Written, reading_of, sheet
from mao.phones.sheets.writing import notebook, write_a_rule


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
        self._numbers = sheet_numbers
        self._steps = relayed(flow, self._on_a_phone)
        self._work: Future[Any] | None = None
        self._typed = ""
        self._reading: Json | None = None
        # The text that is being read in the background, and what will be made of it.
        self._being_read: tuple[str, Future[Reading]] | None = None
        self._go_on(None)

    def sheet(self) -> Json:
        assert self.prompt
        return sheet(self.number, self.prompt, self._typed) | {"private": True, "reading": self._reading}

    def choose(self, option: int | None) -> None:
        """None sends what has been typed."""
        self._go_on(Written(self._typed, option) if isinstance(self.prompt, Write) else option)

    def type(self, text: str) -> None:
        """The draft is kept here, so that it outlasts a reload of the page."""
        assert isinstance(self.prompt, Write)
        self._typed = text
        if not self.prompt.slow:
            self._reading = reading_of(self.prompt.read(text))
        elif not self._being_read:
            self._being_read = text, background.start(partial(self.prompt.read, text))

    def tick(self) -> bool:
        """Returns whether it has moved on."""
        if self._work and self._work.done():
            self._go_on(self._work.result())
        elif self._being_read and self._being_read[1].done():
            (text, job), self._being_read = self._being_read, None
            self._reading = reading_of(job.result())
            if text != self._typed:
                self.type(self._typed)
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
        self.number, self._reading, self._being_read = next(self._numbers), None, None
        self._work = background.start(self.prompt.work) if isinstance(self.prompt, Busy) else None
        if isinstance(self.prompt, Write):
            self.type(self.prompt.start)

    def _on_a_phone(self, prompt: object) -> Flow[Any]:
        if isinstance(prompt, InPrivate):
            # A command of this player's own, which at a keyboard would have the others look away.
            return (yield from relayed(prompt.asides[0].start(), self._on_a_phone))
        if isinstance(prompt, ShowNotebook):
            return (yield from notebook(*prompt))
        if isinstance(prompt, WriteRule):
            return (yield from write_a_rule(prompt))
        if isinstance(prompt, Ask):
            text, option = yield Write(
                prompt.title, prompt.lines, prompt.start, "Type here", "Done", ["Back"]
            )
            return " ".join(text.split()) if option is None else ""
        assert isinstance(prompt, Choose | Read | Busy | Write)
        return (yield prompt)
