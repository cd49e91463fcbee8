"""Finds picks that build a given rule, typing nothing but phrases, names and numbers."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rules_dsl import RuleError, parse
from rules_dsl import tree as t
from rules_dsl.drafts import EMPTY, additions, lines, menu, typed
from rules_dsl.drafts.addresses import get
from rules_dsl.drafts.names import Definition, Use
from tests.driving import ROOT


def library() -> dict[str, t.Rule]:
    files = sorted((ROOT / "secret_rules" / "library").glob("*.mao"))
    return {file.stem: parse(file.read_text(encoding="utf-8"))[0] for file in files}


def solve(rule: t.Rule) -> list[t.Rule] | None:
    """Return the draft after each pick, or None if the picks that bring it nearer run out."""
    steps = [EMPTY]
    while _order_aside(steps[-1]) != _order_aside(rule):
        score = _nearness(steps[-1], rule)
        for drafts in _moves(steps[-1], rule):
            best = max(drafts, key=lambda draft: _nearness(draft, rule), default=EMPTY)
            if _nearness(best, rule) > score:
                steps.append(best)
                break
        else:
            return None
    return steps[1:]


def _order_aside(rule):
    """Definitions may come in any order, and the rule's name is left out."""
    definitions = {each.name: each for each in rule.sentences if isinstance(each, Definition)}
    return [each for each in rule.sentences if not isinstance(each, Definition)], definitions


def _moves(draft, rule) -> Iterator[list[t.Rule]]:
    """Yield the drafts that are one step away, for each part that is still wrong."""
    body, definitions = _order_aside(rule)
    rest = iter(body)
    aligned = [
        definitions.get(each.name) if isinstance(each, Definition) else next(rest, None)
        for each in draft.sentences
    ]
    target = replace(rule, sentences=tuple(aligned))
    spans = [span for line in lines(draft) for span in line.spans if span.address]
    for _, address, _ in sorted(spans, key=lambda span: (not span.blank, -span.address.count("."))):
        with suppress(AttributeError, IndexError):
            wanted, held = get(target, address), get(draft, address)
            siblings = address.rpartition(".")[0]
            if wanted != held or (
                address[-1].isdigit() and len(get(target, siblings)) > len(get(draft, siblings))
            ):
                yield [choice.draft for choice in menu(draft, address).choices] + _typing(
                    draft, address, wanted
                )
    yield [choice.draft for choice in additions(draft) if choice.label == "another sentence"]


def _typing(draft, address, wanted):
    match wanted:
        case t.Number(words) | t.Text((str(words),)) | str(words):
            pass
        case _ if isinstance(wanted, Use):
            words = wanted.name
        case _:
            return []
    with suppress(RuleError):
        return [typed(draft, address, str(words))]
    return []


def _nearness(draft, rule):
    (body, definitions), (wanted, meanings) = _order_aside(draft), _order_aside(rule)
    pairs = [(each, meanings[name]) for name, each in definitions.items() if name in meanings]
    if any(getattr(each, "type", None) is not getattr(meaning, "type", None) for each, meaning in pairs):
        return -math.inf
    return _likeness(tuple(body), tuple(wanted)) + sum(_likeness(*pair) for pair in pairs) / 100


def _likeness(held, wanted) -> float:
    """Score what two trees share from the root down. A blank ranks between a wrong part and a right one."""
    if isinstance(held, t.Node) and held.blank:
        return 0.5 + 0.1 * (type(held) is type(wanted)) if isinstance(wanted, t.Node) else -4
    if held is None or (held == t.Price() and held != wanted):
        return 0
    if type(held) is not type(wanted):
        return -4
    if isinstance(held, t.Kind):
        shared, extra = {*held.traits} & {*wanted.traits}, {*held.traits} - {*wanted.traits}
        return len(shared) - len(extra) + 2 * (held == wanted)
    if isinstance(held, Use) and held.name != wanted.name:
        return 1
    if isinstance(held, t.Node):
        fields = vars(held).keys() - {"at", "blank"}
        return 4 + sum(_likeness(getattr(held, name), getattr(wanted, name)) for name in sorted(fields))
    if isinstance(held, tuple):
        return sum(map(_likeness, held, wanted)) - 4 * max(len(held) - len(wanted), 0)
    return 8 if held == wanted else -8
