"""Reads what an author has typed so far as a draft, for an editor that can ask about whatever is in doubt."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import NamedTuple

from rules_dsl import tree as t
from rules_dsl.context import Context
from rules_dsl.errors import RuleError
from rules_dsl.lines.reader import MOST_RIVALS
from rules_dsl.parser import read_page
from rules_dsl.scanner import Word
from rules_dsl.words import Occasion


class Leftover(NamedTuple):
    """Words that are in no part of the rule. They are `text[start:end]`."""

    start: int
    end: int
    words: str


@dataclass(frozen=True)
class Reading:
    """What a text was understood to say.

    `rule` may have blanks, and has no sentences if nothing was understood. `rivals` are the other rules that the
    same words could be. `error` is what `parse` would raise, given the same knowledge of the table.
    """

    rule: t.Rule
    leftovers: tuple[Leftover, ...] = ()
    rivals: tuple[t.Rule, ...] = ()
    advice: str | None = None
    error: RuleError | None = None

    @property
    def complete(self) -> bool:
        """Whether the rule can be sealed with no question.

        Without a blank, a leftover or a rival, it is still incomplete if it doesn't pass the checker, or if it is
        a guess for the author to confirm: a slip that was mended, or parts that no pattern joins.
        """
        return not self.error and bool(self.rule.sentences)


def read_draft(
    text: str,
    *,
    kinds: Iterable[str] = (),
    phrases: Iterable[str] = (),
    gestures: Iterable[str] = (),
    players: Iterable[str] = (),
) -> Reading:
    """Read any text as one rule, without raising an error.

    `kinds` are the kinds of card that the game defines. `phrases` and `gestures` are those that the table has heard
    and seen, which need no quotes or stars. `players` are the names at the table, which no rule may be about.
    """
    context = Context(tuple(phrases), tuple(gestures), tuple(players), text)
    page, _, error = read_page(text, tuple(kinds), context)
    passages = page.passages if page else []
    drafts = [passage.draft for passage in passages if passage.draft]
    readings = (passage.draft.readings if passage.draft else [passage.nodes] for passage in passages)
    rule, *rivals = (
        _as_a_rule(node for nodes in each for node in nodes)
        for each in islice(product(*readings), MOST_RIVALS)
    )
    leftovers = tuple(_leftovers(text, [run for draft in drafts for run in draft.leftovers]))
    advice = next((draft.advice for draft in drafts if draft.advice), None)
    if error and not drafts and not any(node.blank for node in t.walk(rule)):
        advice = f"{error.problem} {error.fix}".strip()
    return Reading(rule, leftovers if page else (Leftover(0, len(text), text),), tuple(rivals), advice, error)


def _as_a_rule(nodes: Iterable[t.Node]) -> t.Rule:
    """Attach effects to their `when`, with a blank for whichever is missing."""
    name, sentences = None, list[t.Sentence]()
    for node in nodes:
        if isinstance(node, t.Rule):
            name = name or node.name
        elif isinstance(node, t.Sentence):
            sentences.append(node)
        elif isinstance(node, t.Effect):
            has_a_heading = sentences and isinstance(sentences[-1], t.When)
            when = sentences.pop() if has_a_heading else t.When(t.Trigger(Occasion.PLAYED, blank="when"))
            assert isinstance(when, t.When)
            sentences.append(replace(when, effects=(*when.effects, node)))
    nothing_yet = (t.Reverse(blank="what happens"),)
    return t.Rule(
        name,
        tuple(
            replace(each, effects=each.effects or nothing_yet) if isinstance(each, t.When) else each
            for each in sentences
        ),
    )


def _leftovers(text: str, runs: Sequence[Sequence[Word]]) -> Iterator[Leftover]:
    starts = [int(text.startswith("\ufeff")), *(found.end() for found in re.finditer(r"\r\n?|\n", text))]
    for run in runs:
        start, end = (starts[place.line - 1] + place.column - 1 for place in (run[0].at, run[-1].end))
        yield Leftover(start, end, text[start:end])
