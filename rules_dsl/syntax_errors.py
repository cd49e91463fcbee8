"""The errors for text that can't be read as rules. Each function builds one, with its fix."""

from collections.abc import Sequence

from rules_dsl.errors import RuleError, listed
from rules_dsl.tree import Place


def unexpected(at: Place, word: str, expected: Sequence[str], nearest: str | None) -> RuleError:
    fix = f"Did you mean '{nearest}'?" if nearest else f"What can come here: {listed(expected)}."
    return RuleError(f"I don't understand '{word}' here.", at, fix, meant=nearest)


def unknown_name(at: Place, word: str, *, could_be_said: bool = False) -> RuleError:
    fix = f"To count something, first write: counter {word}"
    if could_be_said:
        fix = f"Words to say go in quotes. {fix}"
    return RuleError(f"I don't know '{word}'.", at, fix)


def unfinished(at: Place, expected: Sequence[str]) -> RuleError:
    return RuleError("The sentence stops too soon.", at, f"What can come here: {listed(expected)}.")


def missing_colon(at: Place) -> RuleError:
    return RuleError("A colon is missing.", at, "Put ':' between the 'when' and what happens.")


def unclosed_quote(at: Place) -> RuleError:
    return RuleError("This phrase has no closing quote.", at, 'Put a " after its last word.')


def unclosed_placeholder(at: Place) -> RuleError:
    return RuleError("This bracket has no partner.", at, "A placeholder looks like {card} or {hand size}.")


def hidden_character(at: Place, char: str) -> RuleError:
    return RuleError(
        f"There is an invisible character here (U+{ord(char):04X}).", at, "Delete it.", quotes_the_rule=False
    )


def too_large(at: Place, what: str, limit: int, unit: str = "") -> RuleError:
    return RuleError(
        f"This {what}.", at, f"The limit is {limit:,} {unit}".strip() + ".", quotes_the_rule=False
    )


def rule_or_comment(at: Place) -> RuleError:
    fix = "If it is a rule, take the '#' away. If it is a comment, start it with '# Note:'."
    return RuleError("This may be a numbered rule, but '#' starts a comment.", at, fix, quotes_the_rule=False)


def effect_without_when(at: Place) -> RuleError:
    return RuleError(
        "This doesn't say when it happens.", at, "Start with something like: when a 9 is played:"
    )


def when_without_effect(at: Place) -> RuleError:
    return RuleError(
        "This doesn't say what happens.", at, "After the colon, write an effect such as: reverse"
    )


def empty_rule(at: Place) -> RuleError:
    return RuleError("There is no rule here.", at, "A rule looks like: when a 9 is played: reverse")
