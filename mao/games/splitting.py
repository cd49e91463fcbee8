"""Splits a text into separate rules, so that each can be added to a match under its own number."""

import re

from mao.errors import MaoError
from mao.games.game import MOST_ADDED_RULES, Game, RuleFile
from rules_dsl import read_back
from rules_dsl.tree import Choose, Declare, Fact, Node, Only, OwnList, Permit, Rule, State, Title, walk
from rules_dsl.words import CHOICES

# A list mark, or a capital or a "when" that a wrapped line wouldn't have; and then some words.
_STARTS_A_RULE = re.compile(r"(\s*([-*•]|#?\d+[.)]?)\s|[A-Z]|when |if )\s*\S+\s+\S")


def separate_rules(text: str, source: str, game: Game) -> list[str]:
    """Split a text into its rules, so that each gets its own number. If any share something, it stays whole."""
    _check_count(_fewest_rules_in(text), source)
    rules = game.rules_of(RuleFile(source, text))
    named = [rule for rule in rules if rule.name is not None]
    loose = [Rule(None, (sentence,)) for rule in rules if rule.name is None for sentence in rule.sentences]
    _check_count(len(loose) + len(named), source)
    if any(map(_is_shared, walk(rules))) or any(map(_needs_anothers_choice, (*loose, *named))):
        return [text]
    return [read_back([rule]) for rule in (*loose, *named)]


def _fewest_rules_in(text: str) -> int:
    """Count the lines that surely start a rule. That turns most long files down, much sooner than reading them."""
    untitled, *titled = re.split(r"(?im)^[ \t]*rule[ \t]*[\"“]", text)
    lines = untitled.splitlines()
    if any(line.rstrip().endswith(":") for line in lines[1:]):
        return len(titled) + sum(line.lstrip().casefold().startswith("when ") for line in lines)
    return len(titled) + sum(bool(_STARTS_A_RULE.match(line)) for line in lines[1:])


def _check_count(rules: int, source: str) -> None:
    if rules > MOST_ADDED_RULES:
        raise MaoError(f"{source} has too many rules. The limit is {MOST_ADDED_RULES}.")


def _is_shared(node: Node) -> bool:
    """Whether a sentence bears on the others of its file: it defines a name, or replaces matching."""
    if isinstance(node, Permit | Only):
        return node.instead_of_matching
    return isinstance(node, Declare | OwnList | State | Title)


def _needs_anothers_choice(rule: Rule) -> bool:
    """Whether a rule refers to a choice, such as the named suit, that it doesn't itself ask for."""
    named = [node.thing for node in walk(rule) if isinstance(node, Choose)]
    return any(
        isinstance(node, Fact) and node.name in CHOICES and node.name.type not in named for node in walk(rule)
    )
