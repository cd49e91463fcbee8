"""What a puzzle is, and the game that every puzzle is played on."""

from datetime import date
from functools import cache
from typing import NamedTuple

from mao.games import Game, RuleFile
from mao.games.splitting import separate_rules
from mao.games.text_files import DATA, read_text
from mao.trials.scenario import Scenario

# For a puzzle that has no floor to take them from.
WORDINGS = (
    "If you play a black 9 on a face card, say Hello",
    "If the two cards are at least 9 apart, reverse",
    "If you play a heart and the card 3 back is a club, skip 2 players",
    "You can't play a 9 on a black card; a 2 may be played on anything",
)


class Puzzle(NamedTuple):
    """A hidden rule to find, with its opening plays, its hints and its par."""

    # Its name in the record.
    key: str
    title: str
    about: tuple[str, ...]
    rule: str
    par: int
    # The plays that are shown at the start, as experiments are typed.
    shown: tuple[str, ...]
    hints: tuple[str, ...]
    # Ways to say a rule of this sort.
    wordings: tuple[str, ...] = WORDINGS
    # The rule in words, where somebody has put it into some.
    told: str = ""
    # Its place on the ladder, or its date.
    number: int | None = None
    day: date | None = None
    # Moves that show the rule at work, where ordinary plays can't.
    example: Scenario = ()
    # Whether its evidence is laid out as one line of cards, with the refused ones beside it.
    as_a_line: bool = False

    @property
    def is_a_friends(self) -> bool:
        """Whether it came from somebody's file or code, and is not one of the game's own."""
        return not (self.told or self.day)


@cache
def halves_of(rule: str) -> tuple[str, ...]:
    """Return the two rules that a text is made of, or nothing if it isn't two that stand apart."""
    parts = separate_rules(rule, "", puzzle_game())
    return tuple(parts) if len(parts) == 2 else ()


@cache
def puzzle_game() -> Game:
    """Return the game that puzzles are played on: match the suit or the rank.

    It has two packs, so that any card can be played on any card.
    """
    base = RuleFile("base", read_text(DATA / "rules" / "base.mao"), secret=False)
    return Game("puzzle", "Puzzle", {"decks": "2", "play_after_drawing": "no", "hand_limit": "off"}, (base,))
