"""The commands of a puzzle, and the page that explains them."""

import re
from enum import StrEnum

from mao.errors import Unreadable
from mao.evening.bench import CARDS_FOR_A_POINT
from mao.puzzles.attempt import HINT_PRICES, WRONG_THEORY, Attempt
from mao.puzzles.visit import Visit
from rules_dsl.errors import near_miss

_WORDS = re.compile(r"(?is)(/?)\s*(give[ -]up|\?|\w*):?\s*(.*)")
_RARER_EXPERIMENTS = (
    "This rule may need other experiments",
    "  draw 4c          draw that card; or pass",
    "  5h+5c            two cards at once",
    "  Cal: ks          Cal plays it, whoever's turn it is",
    "  ks with 1 left   the player has one card left",
    "  ks hello         with some words, or a *gesture*",
    '  "hello           words alone',
)


class Command(StrEnum):
    """A slash command that a solver can type."""

    THEORY = "theory"
    BUILD = "build"
    READ = "read"
    HINT = "hint"
    GIVE_UP = "giveup"
    HELP = "help"
    NEXT = "next"
    PUZZLE = "puzzle"
    # The front end carries these out.
    LADDER = "ladder"
    EVIDENCE = "evidence"
    QUIT = "quit"


_OTHER_NAMES = {
    "give up": Command.GIVE_UP,
    "give-up": Command.GIVE_UP,
    "?": Command.HELP,
    "skip": Command.NEXT,
    "back": Command.LADDER,
}


def read_command(line: str) -> tuple[Command, str] | None:
    """Return a line's command and the text after it, or None if it has no command. Raises `Unreadable`."""
    found = _WORDS.fullmatch(" ".join(line.split()))
    assert found
    slash, name, text = found[1], found[2].casefold(), found[3]
    name = _OTHER_NAMES.get(name, name)
    # The slash may be left out, but "next player draws a card" is no command.
    if name in tuple(Command) and (slash or not text or name in (Command.THEORY, Command.PUZZLE)):
        return Command(name), text
    if not slash:
        return None
    meant = near_miss(name, Command) or next((each for each in Command if name and each.startswith(name)), "")
    raise Unreadable(
        "There is no such command. " + (f"Did you mean /{meant}?" if meant else "/help lists them.")
    )


def help_page(attempt: Attempt) -> list[str]:
    """Return the lines that /help shows at the puzzle table."""
    puzzle, in_a_match = attempt.puzzle, isinstance(attempt, Visit)
    price = f"1 insight for {CARDS_FOR_A_POINT} moves" if in_a_match else "1 a move"
    stake = (
        "The match judges it"
        if in_a_match
        else f"A wrong one costs {WRONG_THEORY} and gets a counter-example"
    )
    for_a_puzzle = [
        f"  /hint         costs {', then '.join(map(str, HINT_PRICES))}",
        "  /giveup       shows the rule",
        "  /next  /puzzle N  /ladder  /evidence  /quit   Your place is kept.",
        "Stars",
        f"  Three for {puzzle.par} (par) or less, two for up to twice that, and else one.",
    ]
    return [
        f"Experiments cost {price}. You play every seat, with any card that you like.",
        "  ks           the king of spades, on the top card (ah, 10d, qc...)",
        "  ks on 5s     the same, on a new pile that starts with the 5 of spades",
        "  2h 3h 4h     one after another",
        "  An ace is 1, a jack 11, a queen 12 and a king 13.",
        "  A new pile forgets the last, and the card that starts it is no part of a run.",
        "Answers",
        f"  /theory RULE  in your own words. {stake}, unless the evidence already rules it out.",
        "  /build        put a theory together by picking, or change your last",
        "  /read RULE    how the referee would read it, for free",
        *(["  /back         to the match. Your notebook keeps all this."] if in_a_match else for_a_puzzle),
        "Ways to say a rule of this sort",
        *(f"  {wording}" for wording in puzzle.wordings),
        *(_RARER_EXPERIMENTS if puzzle.is_a_friends else []),
    ]
