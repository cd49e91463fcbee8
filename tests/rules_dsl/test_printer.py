"""Whatever the grammar can say, the printer must say back."""

from collections import defaultdict
from contextlib import suppress
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from rules_dsl import RuleError, parse, read_back
from rules_dsl.grammar import _language

DECLARATIONS = """
counter coins for each player
flag open
remember a player as victim
remember a card as memento
remember a suit as trumps
kind royal
night lasts until a 9 is played
the chairman is whoever last played a king
"""
WRITTEN = {
    "STRING": ['"hi"', '"{card} and {coins + 1}"', '"it\'s {value of previous card}"'],
    "MEMORY": ["coins", "open", "victim", "memento", "trumps"],
    "STATE": ["night"],
    "TITLE": ["the chairman"],
    "NAME": ["sheep"],
    "NUMBER": ["1", "2", "8", "12"],
    "_ALTERNATIVE": ["or"],
}
# Where a piece can stand in a whole rule.
SETTINGS = {
    "piece": ["{}", "{} reverse", "when a card is played: {}"],
    "test": ["when a card is played and {}: reverse", "a 9 may be played if {}"],
    "sum": [
        "when a card is played: the player draws {} cards",
        "when a card is played: skip {} players",
        "when a card is played: add {} to coins",
        'when a card is played: the player must say "hi" or {} or take 2 cards',
        "a 9 may be played if {0} is {0} or {0} is not {0} or {0}",
    ],
}


@cache
def productions():
    lark, lexicon = _language()
    expansions, spellings = defaultdict(list), defaultdict(list)
    for rule in lark.rules:
        expansions[rule.origin.name].append([symbol.name for symbol in rule.expansion])
    for entry in lexicon.entries:
        spellings[entry.terminal].append(" ".join(entry.spelling))
    return dict(expansions), {**spellings, **WRITTEN, "TRAIT": [*spellings["TRAIT"], "royal"]}


def derive(symbol, chance, depth=0):
    expansions, spellings = productions()
    if symbol in spellings:
        return chance.choice(spellings[symbol])
    options = expansions[symbol]
    if chance.random() < 0.3 + depth / 16:  # the deeper, the likelier to stop growing
        options = [each for each in options if len(each) == min(map(len, options))]
    return " ".join(derive(each, chance, depth + 1) for each in chance.choice(options))


def accepted_rules(chance):
    """Most derivations mix their types up, so keep going until one doesn't."""
    while True:
        symbol = chance.choice(list(SETTINGS))
        text = DECLARATIONS + chance.choice(SETTINGS[symbol]).format(derive(symbol, chance))
        with suppress(RuleError):
            return parse(text)


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(st.randoms(use_true_random=True).map(accepted_rules))
def test_a_rule_printed_and_parsed_again_is_the_same_tree(rules):
    assert parse(read_back(rules)) == rules
