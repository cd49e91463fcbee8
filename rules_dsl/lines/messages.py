"""The errors for a line of everyday English that is in doubt. Each names the words, and gives lines to write."""

from collections.abc import Sequence
from dataclasses import replace

from rules_dsl import limits
from rules_dsl import tree as t
from rules_dsl.errors import RuleError, listed
from rules_dsl.printer import wording
from rules_dsl.scanner import Word, as_typed


def one_line(nodes: Sequence[t.Node]) -> str:
    """Return a reading as it could be typed again, without its title."""
    clauses = [node for node in nodes if not isinstance(node, t.Rule)]
    return "".join(wording(node) + (" " if isinstance(node, t.When) else "; ") for node in clauses).rstrip(
        "; "
    )


def rival_readings(words: Sequence[Word], readings: Sequence[Sequence[t.Node]]) -> RuleError:
    choices = "\nor\n".join(f"    {one_line(reading)}" for reading in readings)
    return RuleError("This can be read in more than one way.", words[0].at, f"Which do you mean?\n{choices}")


def left_over(leftovers: Sequence[Sequence[Word]], nodes: Sequence[t.Node], advice: str) -> RuleError:
    quoted = listed([f"'{as_typed(run)}'" for run in leftovers])
    if _blanks(nodes):
        known = [
            f"'{wording(each).rstrip(':')}'"
            for each in nodes
            if not (_blanks([each]) or isinstance(each, t.Rule))
        ]
        rest = (
            f"I understood {listed(known, 'and')}, but not {listed(_blanks(nodes), 'or')}." if known else ""
        )
    else:
        rest = f"The rest says:\n    {one_line(nodes)}" if one_line(nodes) else ""
    if not advice and rest and {"what happens", "what words"} & {*_blanks(nodes)}:
        advice = 'Put words to say in "quotes", and a gesture between *stars*.'
    rest = rest or "A rule says when something happens and what follows, or what may be played or said."
    return RuleError(
        f"I don't understand {quoted} here.", leftovers[0][0].at, "\n".join(filter(None, (rest, advice)))
    )


def unsaid(words: Sequence[Word], nodes: Sequence[t.Node]) -> RuleError:
    """A blank's stand-in shows how the missing part is written."""
    example = one_line(t.mapped(tuple(nodes), lambda node: replace(node, blank="")))
    fix = f"Say so, as in: {example}" if example else "A rule looks like: when a 9 is played: reverse"
    return RuleError(
        f"This doesn't say {listed(_blanks(nodes) or ['what happens'], 'or')}.", words[0].at, fix
    )


def unsure(words: Sequence[Word], nodes: Sequence[t.Node]) -> RuleError:
    return RuleError(
        "I can only guess at this.", words[0].at, f"If this is what you mean, write:\n    {one_line(nodes)}"
    )


def a_setting(words: Sequence[Word], setting: str) -> RuleError:
    fix = f"Change it in the game's settings, or with: --set {setting}"
    return RuleError("This is a setting of the game, not a rule.", words[0].at, fix)


def about_a_player(name: Word) -> RuleError:
    fix = "A rule must treat every player alike, so it can't be about one by name."
    return RuleError(f"'{name.text}' seems to be a player.", name.at, fix)


def too_wordy(words: Sequence[Word]) -> RuleError:
    problem = f"This line is too long for everyday English: the limit is {limits.EVERYDAY_WORDS} words."
    return RuleError(problem, words[0].at, "Split it into several lines, or write it in the plain form.")


def on_your_honour(words: Sequence[Word]) -> str:
    """Return the advice for what the referee can't see, with the line to write if it can be quoted."""
    typed = as_typed(words).rstrip(".")
    if len(typed) > limits.PHRASE_LENGTH or any(char in '{}*"' for char in typed):
        return "If only people can judge it, write it on your honour."
    return f'If only people can judge it, write:\n    on your honour "{typed}"'


def _blanks(nodes: Sequence[t.Node]) -> list[str]:
    return list(dict.fromkeys(node.blank for node in t.walk(tuple(nodes)) if node.blank))
