"""Makes the most of a line that isn't one whole rule: its readings or its parts, and what is in doubt."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from rules_dsl import errors, syntax_errors
from rules_dsl import tree as t
from rules_dsl.lines import messages
from rules_dsl.scanner import Word

if TYPE_CHECKING:
    from rules_dsl.everyday.reader import Reader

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
    from rules_dsl.everyday import advice, fragments, settings  # the plain form never pays for these imports
    from rules_dsl.everyday.patterns import vocabulary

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
    for typed, meant in advice.respellings([word for run in leftovers for word in run]):
        with suppress(errors.RuleError):
            found = reader_for([meant if word == typed else word for word in words]).readings
            if found and not any(
                meant.text in str(each.parts) for each in t.walk(found[0]) if isinstance(each, t.Text)
            ):
                error = syntax_errors.unexpected(typed.at, typed.text, (), meant.text)
                return Draft(found, (), error, error.fix)
    at_the_slip = [word for word in words if word.at >= (slip.line, slip.column)][:1]
    is_misspelt = slip.meant and not any(word.stem in vocabulary() for word in at_the_slip)
    if _is_plain(words, slip, leftovers, bool(is_misspelt)):
        return Draft([nodes], leftovers, slip, slip.fix if is_misspelt else "")
    if leftovers:
        honour = messages.on_your_honour(words) if advice.is_unseen(reader.line, leftovers) else ""
        return Draft(
            [nodes], leftovers, messages.left_over(leftovers, nodes, honour), " ".join(honour.split())
        )
    is_whole = nodes and not any(node.blank for node in t.walk(nodes))
    return Draft([nodes], (), messages.unsure(words, nodes) if is_whole else messages.unsaid(words, nodes))


def _is_plain(
    words: Sequence[Word], slip: errors.RuleError, leftovers: Sequence[Sequence[Word]], is_misspelt: bool
) -> bool:
    """Whether the words look like the plain form, and it got at least as far as everyday English did."""
    place = (slip.line, slip.column)
    understood = {word.spelling for word in words if word.at < place}
    at_a_comma = any(word.spelling == "," for word in words if word.at == place)
    has_plain_words = _PLAIN_WORDS & understood or {"may", "be", "played"} <= understood
    got_as_far = any(run[0].at <= place for run in leftovers[:1])
    return got_as_far and not at_a_comma and bool(has_plain_words or (is_misspelt and understood))
