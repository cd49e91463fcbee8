"""From the text of a rule file to its checked rules."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rules_dsl import errors, limits
from rules_dsl.checker import check
from rules_dsl.lexicon import Names
from rules_dsl.lines import read_lines
from rules_dsl.tree import Effect, Node, Place, Rule, Sentence, When

_DECLARATION = re.compile(
    r"(?:^|[;.])\s*(?:(?P<kind>kinds?)|counters?|flags?|remember\s+an?\s+\w+\s+as)\s+(?P<name>\w+)",
    re.IGNORECASE,
)
_LIST = re.compile(r"(?:^|[;.])\s*lists?\s+(\w+)\s+as\b", re.IGNORECASE)


def parse(text: str, *, source: str = "", kinds: Iterable[str] = ()) -> tuple[Rule, ...]:
    """Read and check rules, or raise `RuleError`.

    `source` names the text in errors. `kinds` are the kinds of card that the game defines.
    """
    lines = re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))
    kinds = tuple(kinds)
    try:
        _check_size(text, lines)
        names = declared_names(lines, kinds)
        rules = _into_rules(read_lines(lines, names))
        check(rules, kinds)
    except errors.RuleError as error:
        error.source, error.quoted = source, lines[error.line - 1]
        raise
    return rules


def declared_names(lines: Sequence[str], kinds: Iterable[str] = ()) -> Names:
    """Names are found first, so that a counter called `kings` is not read as a rank."""
    found = [each for line in lines for each in _DECLARATION.finditer(line)]
    return Names(
        memory=tuple(each["name"].casefold() for each in found if not each["kind"]),
        kinds=(*kinds, *(each["name"].casefold() for each in found if each["kind"])),
        lists=tuple(name.casefold() for line in lines for name in _LIST.findall(line)),
    )


def _check_size(text: str, lines: list[str]) -> None:
    if len(text) > limits.FILE_LENGTH:
        raise errors.too_large(Place(), "text is too long", limits.FILE_LENGTH, "characters")
    if len(lines) > limits.FILE_LINES:
        raise errors.too_large(Place(), "text is too long", limits.FILE_LINES, "lines")
    for number, line in enumerate(lines, 1):
        if len(line) > limits.LINE_LENGTH:
            raise errors.too_large(Place(number), "line is too long", limits.LINE_LENGTH, "characters")


def _into_rules(nodes: Iterable[Node]) -> tuple[Rule, ...]:
    """Attach effects to their `when`, and sentences to their rule."""
    rules = [Rule(None, ())]
    for node in _with_effects(nodes):
        if isinstance(node, Rule):
            rules.append(node)
        else:
            rules[-1] = replace(rules[-1], sentences=(*rules[-1].sentences, node))
    if not rules[0].sentences:
        del rules[0]
    for rule in rules:
        if not rule.sentences:
            raise errors.empty_rule(rule.at)
    return tuple(rules)


def _with_effects(nodes: Iterable[Node]) -> Iterator[Rule | Sentence]:
    headed: list[tuple[Rule | Sentence, list[Effect]]] = []
    for node in nodes:
        if isinstance(node, Rule | Sentence):
            headed.append((node, []))
        elif isinstance(node, Effect) and headed and isinstance(headed[-1][0], When):
            headed[-1][1].append(node)
        else:
            raise errors.effect_without_when(node.at)
    for head, effects in headed:
        if isinstance(head, When) and not effects:
            raise errors.when_without_effect(head.at)
        yield replace(head, effects=tuple(effects)) if isinstance(head, When) else head
