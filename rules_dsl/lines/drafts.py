"""Makes the most of a line that isn't one whole rule: its readings or its parts, and what is in doubt."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from rules_dsl import errors, syntax_errors
from rules_dsl import tree as t
from rules_dsl.lines import messages
from rules_dsl.scanner import Word

if TYPE_CHECKING:
    from rules_dsl.everyday.reader import Reader

_A_GUESS = "The referee knows these words, but had to guess how they fit together. Check each part."
_PLAIN_WORDS = frozenset((":", "counts", "honour", "counter", "flag", "remember", "rule", "kind"))


class Draft(NamedTuple):
    """`readings` has one entry at least, which may be empty. `error` is what to raise if nobody can be asked."""

    readings: Sequence[Sequence[t.Node]]
    leftovers: Sequence[Sequence[Word]]
    error: errors.RuleError
    advice: str = ""


def draft_of(
    words: Sequence[Word], slip: errors.RuleError, reader_for: Callable[[Sequence[Word]], "Reader"]
) -> Draft:
    """Draft words that have no single reading. `slip` is what is wrong with them as the plain form."""
    # The plain form never pays for these imports.
    from rules_dsl.everyday import advice, fragments, omissions, settings

    reader = reader_for(words)
    if readings := reader.readings:
        error = (
            messages.rival_readings(words, readings) if readings[1:] else messages.unsaid(words, readings[0])
        )
        return Draft(readings, (), error)
    if "line" in reader.shapes and (setting := settings.setting_for(reader.line.tokens)):
        error = messages.a_setting(words, setting)
        return Draft([()], [words], error, f"{error.problem} {error.fix}")
    nodes, leftovers = fragments.read_in_parts(reader)
    if name := advice.named_player(reader.line, leftovers):
        error = messages.about_a_player(name)
        return Draft([nodes], leftovers, error, error.fix)
    for typed, meant in advice.respellings([word for run in leftovers for word in run], slip.meant):
        with suppress(errors.RuleError):
            found = reader_for([meant if word == typed else word for word in words]).readings
            if found and not any(
                meant.text in str(each.parts) for each in t.walk(found[0]) if isinstance(each, t.Text)
            ):
                error = syntax_errors.unexpected(typed.at, typed.text, (), meant.text)
                return Draft(found, (), error, error.fix)
    if _is_plain(words, slip, leftovers, reader):
        return Draft([nodes], leftovers, slip, slip.fix if slip.meant else "")
    if nodes and not leftovers and not any(node.blank for node in t.walk(nodes)):
        return Draft([nodes], (), messages.unsure(words, nodes), _A_GUESS)
    readings, leftovers = omissions.without_some_words(words, leftovers, reader_for) or ([nodes], leftovers)
    if leftovers:
        honour = messages.on_your_honour(words) if advice.is_unseen(reader.line, leftovers) else ""
        error = messages.left_over(leftovers, readings[0], honour)
        return Draft(readings, leftovers, error, " ".join(honour.split()))
    return Draft([nodes], (), messages.unsaid(words, nodes))


def _is_plain(
    words: Sequence[Word], slip: errors.RuleError, leftovers: Sequence[Sequence[Word]], reader: "Reader"
) -> bool:
    """Whether the words look like the plain form, and it got at least as far as everyday English did."""
    place = (slip.line, slip.column)
    understood = [word.spelling for word in words if word.at < place]
    at_a_comma = any(word.spelling == "," for word in words if word.at == place)
    if at_a_comma or not understood or not leftovers or leftovers[0][0].at > place:
        return False
    got_further = leftovers[0][0].at < place and re.search(r"\b(is played|may be)\b", " ".join(understood))
    return bool(got_further or _PLAIN_WORDS.intersection(understood) or "line" not in reader.shapes)
