"""From the text of a rule file to its checked rules."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rules_dsl import errors, limits, syntax_errors
from rules_dsl.checker import check
from rules_dsl.context import Context
from rules_dsl.lexicon import Names
from rules_dsl.lines.page import Page
from rules_dsl.tree import Effect, Node, Place, Rule, Sentence, When, definitions

_DECLARATION = re.compile(
    r"(?:^|[;.])\s*(?:(?P<kind>kinds?)|counters?|flags?|remember\s+an?\s+\w+\s+as)\s+(?P<name>\w+)",
    re.IGNORECASE,
)
_LIST = re.compile(r"(?:^|[;.])\s*lists?\s+(\w+)\s+as\b", re.IGNORECASE)
_STATE = re.compile(
    r"(?:^|[;.])\s*(?:the\s+)?(?!(?:it|this|that)\b)(\w+)\s+lasts?\s+(?:from|for|after|until|on)\b",
    re.IGNORECASE,
)
_TITLE = re.compile(r"(?:^|[;.])\s*(?:the\s+)?(\w+)\s+is\s+whoever\b", re.IGNORECASE)


def parse(text: str, *, source: str = "", kinds: Iterable[str] = ()) -> tuple[Rule, ...]:
    """Read and check rules, or raise a `RuleError` that tells of every bad line.

    `source` names the text in errors. `kinds` are the kinds of card that the game defines.
    """
    _, rules, error = read_page(text, tuple(kinds), Context(text=text), source)
    if error:
        raise error
    return rules


def read_page(
    text: str, kinds: Sequence[str], context: Context, source: str = ""
) -> tuple[Page | None, tuple[Rule, ...], errors.RuleError | None]:
    """Return the text's passages, its rules, and the error that tells of every bad line if there are any."""
    lines, page = _lines(text), None
    try:
        _check_size(text, lines)
        page = Page(lines, declared_names(lines, kinds), context)
        rules, faults = _checked(page, kinds)
    except errors.RuleError as error:
        rules, faults = (), [error]
    if not faults:
        return page, rules, None
    for fault in faults:
        fault.source, fault.quoted = source, lines[fault.line - 1]
    first, *others = sorted(faults, key=lambda fault: fault.line)
    first.others = others
    return page, rules, first


def declared_names(lines: Sequence[str], kinds: Iterable[str] = ()) -> Names:
    """Names are found first, so that a counter called `kings` is not read as a rank."""
    found = [each for line in lines for each in _DECLARATION.finditer(line)]
    lists, states, titles = (
        tuple(name.casefold() for line in lines for name in pattern.findall(line))
        for pattern in (_LIST, _STATE, _TITLE)
    )
    return Names(
        memory=tuple(each["name"].casefold() for each in found if not each["kind"]),
        kinds=(*kinds, *(each["name"].casefold() for each in found if each["kind"])),
        lists=lists,
        states=states,
        titles=titles,
    )


def _lines(text: str) -> list[str]:
    """A line break at the very end starts no new line."""
    return re.split(r"\r\n?|\n", re.sub(r"(\r\n?|\n)\Z", "", text.removeprefix("\ufeff")))


def _check_size(text: str, lines: list[str]) -> None:
    if len(text) > limits.FILE_LENGTH:
        raise syntax_errors.too_large(Place(), "text is too long", limits.FILE_LENGTH, "characters")
    if len(lines) > limits.FILE_LINES:
        raise syntax_errors.too_large(Place(), "text is too long", limits.FILE_LINES, "lines")


def _checked(page: Page, kinds: Sequence[str]) -> tuple[tuple[Rule, ...], list[errors.RuleError]]:
    """The rules, and all that is wrong with them. Each fault that the checker finds is set aside for the next."""
    faults = list(page.errors)
    try:
        rules = _into_rules(page.nodes())
    except errors.RuleError as error:
        return (), faults or [error]
    wanted = {*page.names.memory, *page.names.states, *page.names.titles}
    while len(faults) < limits.ERRORS_REPORTED and (
        not faults or wanted <= {each.name for each in definitions(rules)}
    ):
        try:
            check(rules, kinds)
            break
        except errors.RuleError as error:
            faults.append(error)
            rules, before = tuple(_without(rule, error.line) for rule in rules), rules
            if rules == before:
                break
    return rules, faults


def _without(rule: Rule, line: int) -> Rule:
    kept = (
        replace(each, effects=tuple(effect for effect in each.effects if effect.at.line != line))
        if isinstance(each, When)
        else each
        for each in rule.sentences
        if each.at.line != line
    )
    return replace(rule, sentences=tuple(kept))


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
            raise syntax_errors.empty_rule(rule.at)
    return tuple(rules)


def _with_effects(nodes: Iterable[Node]) -> Iterator[Rule | Sentence]:
    headed: list[tuple[Rule | Sentence, list[Effect]]] = []
    for node in nodes:
        if isinstance(node, Rule | Sentence):
            headed.append((node, []))
        elif isinstance(node, Effect) and headed and isinstance(headed[-1][0], When):
            headed[-1][1].append(node)
        else:
            raise syntax_errors.effect_without_when(node.at)
    for head, effects in headed:
        if isinstance(head, When) and not effects:
            raise syntax_errors.when_without_effect(head.at)
        yield replace(head, effects=tuple(effects)) if isinstance(head, When) else head
