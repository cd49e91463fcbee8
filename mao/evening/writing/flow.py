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
    Flow,
    Option,
    Read,
    Role,
    TryRule,
    TypeRule,
    back,
    confirm,
)
from mao.evening.read_back import in_prose, sentences
from mao.evening.writing.builder import Builder
from mao.evening.writing.outlook import Outlook
from mao.evening.writing.typed import feedback_on, marked, read_typed, which_reading
from mao.games import Game
from rules_dsl import RuleError, drafts, read_back
from rules_dsl.reading import Reading
from rules_dsl.tree import Rule

_TITLE = re.compile(r'(?im)^\s*rule "')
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
    players: Sequence[str] = ()
    text: str = ""
    # Why the text was turned down.
    complaint: str = ""
    # The text's rules, and the builder that has the one at `_place` open.
    _rules: list[Rule] = field(default_factory=list)
    _place: int = 0
    _builder: Builder | None = None
    _is_building: bool = False
    # The text instead of matching, where only that would be fair.
    _instead: str | None = None

    def run(self) -> Flow[str | None]:
        """Return a text that its author has seen read back and wants to keep, or None if they give up."""
        while not (self._is_building and (yield from self.build())):
            before = self.text
            self.text, way, by_script = yield from TypeRule(
                self.title,
                self.about,
                self._ways(),
                self.game,
                lambda text: feedback_on(self._read(text), text),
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
                    offer = yield from self.offer("You can change it before it is sealed.", "None of these")
                    if not offer:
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
        """Read the text, and open as much of it as is understood in the builder."""
        reading, self._place = self._read(self.text), 0
        self._rules = self._as_written()
        if reading.error and _TITLE.findall(self.text)[1:]:
            # A draft is one rule, and several must not be run together.
            self.complaint = str(reading.error)
            return
        if self._rules[1:]:
            options = [Option(it.name or sentences(it)[0], place) for place, it in enumerate(self._rules)]
            place = yield from Choose("Read back which of its rules?", [], [*options, back()])
            if place is None:
                return
            self._place = place
        elif rule := (yield from which_reading(self.game, reading, self.seats)):
            self._rules = [rule]
        else:
            return
        unplaced = marked(reading, self.text) if reading.leftovers else ""
        self._builder = Builder(self._rules[self._place], self._outlook, self.heard, unplaced)
        self.complaint, self._is_building = reading.advice or "", True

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
            # The author's own words are kept for as long as they say just what the draft does.
            is_kept = builder.is_changed or chosen is not _Next.TYPE
            self._rules[self._place] = builder.draft
            if is_kept and drafts.next_blank(builder.draft) is None and self._rules != self._as_written():
                comments = _COMMENT.findall(self.text) if self.purpose is Purpose.FILE else []
                self.text = "\n".join([*comments, read_back(self._rules)])
            if chosen is _Next.TYPE:
                self._outlook.stop()
                self._is_building = False
                return False
            if not (yield from self._passes(must_be_fair=chosen is _Next.KEEP)):
                yield from self._offer_it_instead_of_matching()
                continue
            if chosen is _Next.KEEP:
                return True
            yield from TryRule(scratch_table(self.game, self.text, next(tries)))

    def _offer_it_instead_of_matching(self) -> Flow[None]:
        """Where a ban has been turned down for stalling hands, offer it as what replaces suit and rank."""
        assert self._builder
        if offer := self._instead:
            about = [self.complaint, "", "It plays well if it takes the place of matching suit or rank:"]
            about += [f"    {line}" for line in in_prose(self.game, offer)]
            if (yield from confirm("Use it instead of matching?", "Use that", "Keep mine", about)):
                self._builder.change(self.game.parse(offer)[0])
                self.complaint = ""

    def _read(self, text: str) -> Reading:
        return read_typed(self.game, self.heard, self.players, text)

    def _as_written(self) -> list[Rule]:
        """Return the rules that a file with this text would hold, or none if it would be refused."""
        try:
            return [*self.game.parse(self.text)]
        except RuleError:
            return []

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
        self._instead = None
        try:
            plain = self.game.plain_text(self.text)
            self.complaint = "" if plain else "That is only a comment."
        except RuleError as error:
            self.complaint = str(error)
        if must_be_fair and self.purpose is Purpose.RULE and not self.complaint:
            verdict = yield from Busy("Bots are play-testing it…", partial(self._outlook.verdict, plain))
            self.complaint = "" if verdict.fair else f"Turned down. {verdict.reason}"
            self._instead = verdict.offer
        return not self.complaint
