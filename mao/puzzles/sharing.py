"""A friend's rule as a puzzle: from a file, or from a code that can be pasted."""

import base64
import zlib
from hashlib import sha256
from random import Random

from mao.errors import MaoError
from mao.games import RuleFile
from mao.games.library import errors_without_spoilers, locate
from mao.games.text_files import read_text
from mao.puzzles.from_rule import opening_plays, rule_at_work, standard_hints
from mao.puzzles.puzzle import Puzzle, puzzle_game
from rules_dsl import RuleError, limits, read_back
from rules_dsl import tree as t

# The digit is the version of the code's format.
_FAMILY, _PREFIX = "mao", "mao1-"
_LONGEST_CHARACTER = 4
_MOST_PAR = 30
_ABOUT = "Somebody else wrote this rule, so it could be about anything. /help shows all that you can try."


def from_file(name: str) -> Puzzle:
    """Make a puzzle of a rule file. Raises `MaoError`, which never quotes a line of the rule."""
    with errors_without_spoilers():
        return puzzle_of(RuleFile(name, read_text(locate(name))))


def code_for(puzzle: Puzzle) -> str:
    """Encode a puzzle's rule as a code to paste.

    It hides the rule from a glance, and no more. Letter case and line breaks don't matter to it.
    """
    packed = zlib.compress(puzzle_game().plain_text(puzzle.rule).encode(), 9)
    return _PREFIX + base64.b32encode(packed).decode().rstrip("=").lower()


def is_a_code(text: str) -> bool:
    """Whether some text starts like a puzzle code, of any version."""
    head, dash, _ = _tidied(text).partition("-")
    return bool(dash) and head.startswith(_FAMILY) and head.removeprefix(_FAMILY).isdecimal()


def from_code(code: str) -> Puzzle:
    """Make a puzzle of a pasted code. Raises `MaoError`, which never quotes a line of the rule."""
    if not is_a_code(code):
        raise MaoError(f"That is no puzzle code. A code starts with {_PREFIX}")
    if not _tidied(code).startswith(_PREFIX):
        raise MaoError("That code was made by a newer version of Mao. Upgrade Mao to play it.")
    letters, stream = _tidied(code).removeprefix(_PREFIX), zlib.decompressobj()
    try:
        packed = base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        raw = stream.decompress(packed, _LONGEST_CHARACTER * limits.FILE_LENGTH)
        if stream.unconsumed_tail:
            raise MaoError(f"That code's rule is too long. The limit is {limits.FILE_LENGTH:,} characters.")
        if not stream.eof or stream.unused_data:
            raise ValueError("cut short, or run on")
        return puzzle_of(RuleFile("That code", raw.decode()))
    except (ValueError, zlib.error):
        raise MaoError("That code is damaged or cut short. Copy all of it, and try again.") from None
    except RuleError as error:
        raise MaoError(
            f"That code holds a rule that this version of Mao can't read. {error.problem}"
        ) from None


def _tidied(code: str) -> str:
    """Strip what a message adds to a code: line breaks, quotes, or the command in front of it."""
    return "".join(code.casefold().rpartition("mao puzzle")[2].split()).strip("\"'`“”‘’.\ufeff")


def puzzle_of(file: RuleFile) -> Puzzle:
    """Make a puzzle of any rule. Raises `RuleError`, or `MaoError` if it can't be shown at work."""
    rules = puzzle_game().rules_of(file)
    sentences = [sentence for rule in rules for sentence in rule.sentences]
    if all(isinstance(each, t.Honour | t.Declare | t.State | t.Title) for each in sentences):
        raise MaoError(f"{file.source} holds no rule that the referee can judge, so it makes no puzzle.")
    rule = read_back(rules)
    key = sha256(rule.encode()).hexdigest()[:16]
    par = min(4 + len(list(t.walk(rules))) * 2 // 3, _MOST_PAR)
    shown = opening_plays(rule, Random(key))
    example = () if shown else rule_at_work(rule)
    if not (shown or example):
        raise MaoError(
            f"{file.source} makes no puzzle: its rule never comes up with four players, no jokers and no other rules."
        )
    hints = standard_hints(rule)
    return Puzzle(f"shared {key}", "A friend's puzzle", (_ABOUT,), rule, par, shown, hints, example=example)
