"""A rule as people are shown it: in prose, with what goes without saying, and with examples drawn as cards."""

from mao.core.settings import FEWEST_PLAYERS
from mao.evening.rows import Pictured
from mao.games import Game
from rules_dsl import drafts
from rules_dsl.tree import Rule

_MOST_UNDERNEATH = 2


def in_prose(game: Game, text: str) -> list[str]:
    """Return a text's rules in ordinary English, a sentence to a line. Raises `RuleError`."""
    return [line for rule in game.parse(text) for line in sentences(rule)]


def sentences(rule: Rule) -> list[str]:
    """Return a rule's prose, a sentence to a line, with any blanks in brackets."""
    return [
        "  " * line.indented + "".join(f"[{text}]" if blank else text for text, _, blank in line.spans)
        for line in drafts.prose(rule)
    ]


def example_lines(game: Game, text: str, seats: int) -> list[str]:
    """Return plays that show a rule at work, and a near miss. Finding them is slow. Raises `RuleError`."""
    from mao.authoring.examples import examples, introduction

    seats = max(seats, FEWEST_PLAYERS)
    lines = [introduction(seats)]
    for example in examples(game, text, seats):
        cards = [*example.underneath[-_MOST_UNDERNEATH:], *example.played]
        words = f"{'A near miss: ' * (example.near_miss and bool(cards))}{example.describe()}"
        lines.append(Pictured(words, [(card, "") for card in cards]))
    return lines


def explained(game: Game, text: str, seats: int) -> list[str]:
    """Return a rule's prose, notes and examples, to go under a heading. It is slow. Raises `RuleError`."""
    notes = [note for rule in game.parse(text) for note in drafts.notes(rule)]
    told = [
        *(f"    {line}" for line in in_prose(game, text)),
        *(f"  {note}" for note in dict.fromkeys(notes)),
    ]
    return [*told, *example_lines(game, text, seats)]
