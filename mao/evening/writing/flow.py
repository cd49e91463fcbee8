"""The one flow for writing a rule or a theory, at the console, in plain mode and on phones."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, partial
from itertools import count
from typing import assert_never

from mao.authoring.scratch import scratch_table
from mao.evening.prompts import (
    Busy,
    Choose,
    Feedback,
    Flow,
    Option,
    Read,
    Role,
    Tone,
    TryRule,
    TypeRule,
    back,
    confirm,
)
from mao.evening.read_back import in_prose, sentences
from mao.evening.writing.builder import Builder
from mao.evening.writing.outlook import Outlook
from mao.games import Game, RuleFile
from rules_dsl import RuleError, drafts, read_back
from rules_dsl.tree import Rule

EXAMPLES = ("If you play a 4, say mind the gap", "Sixes reverse the direction", "No club on a heart")
_COMMENT = re.compile(r'(?m)(?:^|\s)(# [^"\n]*)$')


class Purpose(Enum):
    """What a text is written for. Each value has the labels for keeping it and for giving up."""

    RULE = "Seal it", "Add no rule"
    THEORY = "Spend my try on it", "Back"
    PUZZLE = "That is my answer", "Back"
    FILE = "Save it", "Leave"


class _Way(Enum):
    """The ways to start, other than typing."""

    BUILD = auto()
    OFFERS = auto()
    EVIDENCE = auto()
    GIVE_UP = auto()


class _Next(Enum):
    """The ways out of the builder."""

    KEEP = auto()
    TRY = auto()
    TYPE = auto()


@dataclass
class Writing:
    """A rule or a theory that is being written. It keeps its draft, so `run` can be called again to change it."""

    purpose: Purpose
    title: str
    about: Sequence[str]
    game: Game
    seats: int
    # The phrases and *gestures* that the table has heard and seen.
    heard: Sequence[str] = ()
    # Deals the referee's offers, given how many sets have been dealt before.
    suggest: Callable[[int], list[str]] | None = None
    # Shows what a theory has to go on. It is offered at every step.
    evidence: Option[Callable[[], Flow[None]]] | None = None
    text: str = ""
    # Why the text was turned down.
    complaint: str = ""
    # The text's rules, and the builder that has the one at `_place` open.
    _rules: list[Rule] = field(default_factory=list)
    _place: int = 0
    _builder: Builder | None = None
    _is_building: bool = False

    def run(self) -> Flow[str | None]:
        """Return a text that its author has seen read back and wants to keep, or None if they give up."""
        while not (self._is_building and (yield from self.build())):
            before, feedback = self.text, partial(_feedback, self.game)
            self.text, way, by_script = yield from TypeRule(
                self.title,
                self.about,
                self._ways(),
                self.game,
                feedback,
                self.text,
                self.complaint,
                self._is_a_theory,
            )
            self.complaint = ""
            match way:
                case _Way.GIVE_UP:
                    is_final = self.purpose is Purpose.RULE and not by_script
                    if not is_final or (yield from confirm("Add no rule?", "Add none", "Go on writing")):
                        return None
                    continue
                case _Way.OFFERS:
                    if not (
                        offer := (
                            yield from self.offer("You can change it before it is sealed.", "None of these")
                        )
                    ):
                        continue
                    self.text = offer
                case _Way.EVIDENCE:
                    yield from self._show_evidence()
                    continue
                case _Way.BUILD | None:
                    pass
                case _:
                    assert_never(way)
            # A pipe can't be wiped, so a script's secret rule is tested and never shown.
            if by_script and self.purpose is Purpose.RULE and way is not _Way.BUILD:
                if (yield from self._passes()):
                    break
            elif self._builder and self.text == before and way is _Way.BUILD:
                self._is_building = True
            else:
                yield from self.open()
        return self.text

    def offer(self, about: str, none: str) -> Flow[str | None]:
        """Let the author choose one of the referee's own rules, which it deals three at a time."""
        assert self.suggest
        deals = count()
        while offers := (yield from Busy("The referee is thinking…", partial(self.suggest, next(deals)))):
            options = [Option(" ".join(" ".join(in_prose(self.game, it)).split()), it) for it in offers]
            chosen = yield from Choose(
                "Choose one", [about], [*options, back(none), Option("Deal three more", "")]
            )
            if chosen != "":
                return chosen
        yield from Read("No offers", ["The referee can't think of a fair rule to add to these."])
        return None

    def open(self) -> Flow[None]:
        """Read the text, and open it in the builder."""
        try:
            self._rules, self._place = [*self.game.rules_of(RuleFile("", self.text))] or [drafts.EMPTY], 0
        except RuleError as error:
            self.complaint = f"{error.problem}\n{error.fix}".strip()
            return
        if self._rules[1:]:
            options = [Option(it.name or sentences(it)[0], place) for place, it in enumerate(self._rules)]
            if (
                place := (yield from Choose("Read back which of its rules?", [], [*options, back()]))
            ) is None:
                return
            self._place = place
        self._builder, self._is_building = Builder(self._rules[self._place], self._outlook, self.heard), True

    def build(self) -> Flow[bool]:
        """Let the author work in the builder, and return whether they want to keep the text that it leaves."""
        assert self._builder
        builder, tries = self._builder, count(1)
        finished = [Option(self.purpose.value[0], _Next.KEEP)]
        finished += [] if self._is_a_theory else [Option("Try it on a table", _Next.TRY, phone_seats=())]
        while True:
            builder.complaint, self.complaint = self.complaint, ""
            leave = Option("Type it instead", _Next.TYPE, Role.BACK)
            chosen = yield from builder.run(self.title, finished, leave, self._evidence_options)
            if chosen is _Way.EVIDENCE:
                yield from self._show_evidence()
                continue
            if builder.is_changed and drafts.next_blank(builder.draft) is None:
                self._rules[self._place] = builder.draft
                comments = _COMMENT.findall(self.text) if self.purpose is Purpose.FILE else []
                self.text = "\n".join([*comments, read_back(self._rules)])
            if chosen is _Next.TYPE:
                self._outlook.stop()
                self._is_building = False
                return False
            if not (yield from self._passes(must_be_fair=chosen is _Next.KEEP)):
                continue
            if chosen is _Next.KEEP:
                return True
            yield from TryRule(scratch_table(self.game, self.text, next(tries)))

    @property
    def _is_a_theory(self) -> bool:
        return self.purpose in (Purpose.THEORY, Purpose.PUZZLE)

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self.game, self.seats, is_a_theory=self._is_a_theory)

    @property
    def _evidence_options(self) -> list[Option[_Way]]:
        return [Option(self.evidence.label, _Way.EVIDENCE)] if self.evidence else []

    def _show_evidence(self) -> Flow[None]:
        assert self.evidence
        return self.evidence.value()

    def _ways(self) -> list[Option[_Way]]:
        offers = [Option("Suggest three rules", _Way.OFFERS)] if self.suggest else []
        return [
            Option("Build it by picking", _Way.BUILD),
            *offers,
            *self._evidence_options,
            Option(self.purpose.value[1], _Way.GIVE_UP, Role.BACK),
        ]

    def _passes(self, *, must_be_fair: bool = True) -> Flow[bool]:
        """Check the text, and play-test it if it is to be sealed. If it fails, the complaint says why."""
        try:
            plain = self.game.plain_text(self.text)
            self.complaint = "" if plain else "That is only a comment."
        except RuleError as error:
            self.complaint = str(error)
        if must_be_fair and self.purpose is Purpose.RULE and not self.complaint:
            verdict = yield from Busy("Bots are play-testing it…", partial(self._outlook.verdict, plain))
            self.complaint = "" if verdict.fair else f"Turned down. {verdict.reason}"
        return not self.complaint


def _feedback(game: Game, text: str) -> Feedback:
    if not text.strip():
        return Feedback(Tone.PLAIN, ["Put it in your own words. For example:"], {it: it for it in EXAMPLES})
    try:
        prose = in_prose(game, text)
    except RuleError as error:
        lines = text.split("\n")
        start = sum(len(line) + 1 for line in lines[: error.line - 1]) + error.column - 1
        word = range(start, start + len("".join(text[start:].split()[:1])))
        return Feedback(Tone.BAD, [error.problem, *error.fix.splitlines()], marks=[word])
    return Feedback(Tone.PLAIN, ["The referee reads it as:", *(f"  {line}" for line in prose)])
