"""The one flow for writing a rule or a theory, at the console, in plain mode and on phones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import count
from textwrap import indent
from typing import assert_never

from mao.evening.prompts import (
    Ask,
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
from mao.games import Game
from rules_dsl import RuleError
from rules_dsl.editing.templates import TEMPLATES

EXAMPLES = ("If you play a red 4, say mind the gap", "Sixes reverse the direction", "No club on a heart")


class Purpose(Enum):
    """What a text is written for. Each value has the labels for keeping it and for giving up."""

    RULE = "Seal it", "Add no rule"
    THEORY = "Spend my try on it", "Back"
    FILE = "Save it", "Leave"


class _Way(Enum):
    TEMPLATE = auto()
    OFFERS = auto()
    GIVE_UP = auto()


@dataclass
class Writing:
    """A rule or a theory that is being written. It keeps its text, so `run` can be called again to change it."""

    purpose: Purpose
    title: str
    about: Sequence[str]
    game: Game
    seats: int
    # Deals the referee's offers, given how many sets have been dealt before.
    suggest: Callable[[int], list[str]] | None = None
    text: str = ""
    # Why the text was turned down.
    complaint: str = ""

    def run(self) -> Flow[str | None]:
        """Return a text that its author has seen read back and wants to keep, or None if they give up."""
        while True:
            feedback, is_a_theory = partial(_feedback, self.game), self.purpose is Purpose.THEORY
            self.text, way, by_script = yield from TypeRule(
                self.title,
                self.about,
                self._ways(),
                self.game,
                feedback,
                self.text,
                self.complaint,
                is_a_theory,
            )
            self.complaint, text = "", None
            match way:
                case None:
                    text = self.text
                case _Way.TEMPLATE:
                    text = yield from _from_a_template()
                    if text and self.purpose is Purpose.FILE:
                        text = f"{self.text}\n{text}".strip()
                case _Way.OFFERS:
                    text = yield from self.offer("You can change it before it is sealed.", "None of these")
                case _Way.GIVE_UP:
                    is_final = self.purpose is Purpose.RULE and not by_script
                    if not is_final or (yield from confirm("Add no rule?", "Add none", "Go on writing")):
                        return None
                case _:
                    assert_never(way)
            if text:
                self.text = text
                if (yield from self._is_approved(by_script=by_script)):
                    return self.text

    def offer(self, about: str, none: str) -> Flow[str | None]:
        """Let the author choose one of the referee's own rules."""
        assert self.suggest
        offers = yield from Busy("The referee is thinking…", partial(self.suggest, 0))
        if not offers:
            yield from Read("No offers", ["The referee can't think of a fair rule to add to these."])
            return None
        return (yield from Choose("Choose one", [about], [*(Option(it, it) for it in offers), back(none)]))

    def _ways(self) -> list[Option[_Way]]:
        offers = [Option("Suggest three rules", _Way.OFFERS)] if self.suggest else []
        give_up = Option(self.purpose.value[1], _Way.GIVE_UP, Role.BACK)
        return [Option("Fill in the blanks of a template", _Way.TEMPLATE), *offers, give_up]

    def _is_approved(self, *, by_script: bool) -> Flow[bool]:
        """Read the text back. A pipe can't be wiped, so a script's secret rule is only tested."""
        from mao.authoring.review import review
        from mao.authoring.scratch import scratch_table

        feedback = yield from Busy("Reading it…", partial(_feedback, self.game, self.text))
        if feedback.tone is not Tone.GOOD:
            self.complaint = "\n".join([*feedback.lines, *feedback.offers])
            return False
        options = [Option(self.purpose.value[0], "keep"), back("Change it")]
        if self.purpose is Purpose.THEORY:
            lines = self.game.plain_text(self.text).splitlines()
            return bool((yield from Choose("The referee reads it as", lines, options)))
        draft = yield from Busy(
            "Bots are play-testing it…", partial(review, self.game, self.text, self.seats)
        )
        if not draft.fair and self.purpose is Purpose.RULE:
            self.complaint = f"Turned down. {draft.reason}"
            return False
        options.insert(1, Option("Try it on a scratch table", "try", phone_seats=()))
        tries = count(1)
        while not by_script:
            if (chosen := (yield from Choose("The referee reads it back", draft.lines, options))) != "try":
                return bool(chosen)
            yield from TryRule(scratch_table(self.game, self.text, next(tries)))
        return True


def _feedback(game: Game, text: str) -> Feedback:
    if not text.strip():
        return Feedback(Tone.PLAIN, ["Put it in your own words. For example:"], {it: it for it in EXAMPLES})
    try:
        plain = game.plain_text(text)
    except RuleError as error:
        lines = text.split("\n")
        above, below = lines[: error.line - 1], lines[error.line :]
        mended = {each: "\n".join([*above, each, *below]) for each in error.offers}
        fix = [line for line in error.fix.split("\n") if line.strip() not in mended]
        start = sum(len(line) + 1 for line in above) + error.column - 1
        word = range(start, start + len("".join(text[start:].split()[:1])))
        return Feedback(Tone.BAD, [error.problem, *fix], mended, [word])
    if not plain:
        return Feedback(Tone.BAD, ["That is only a comment."])
    return Feedback(Tone.GOOD, ["✓ The referee reads it as:", indent(plain, "  ")])


def _from_a_template() -> Flow[str | None]:
    options = [Option(each.title, each) for each in TEMPLATES]
    if not (template := (yield from Choose("What kind of rule?", [], [*options, back()]))):
        return None
    answers: list[str] = []
    for blank in template.blanks:
        if not (
            answer := (yield from Ask(blank.question, template.fill(answers).splitlines(), blank.example))
        ):
            return None
        answers.append(answer)
    return template.fill(answers)
