"""Runs the LALR grammar over words, reading each as the terminal that fits where it stands."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from lark import Lark, Token, Tree
from lark.lexer import Lexer, PatternStr
from lark.parsers.lalr_analysis import Shift

from rules_dsl import errors, syntax_errors
from rules_dsl.lexicon import CLASSES, Lexeme, Lexicon, Names, declared_words
from rules_dsl.scanner import Word
from rules_dsl.tree import Place

END = "$END"
_GRAMMAR = Path(__file__).with_name("grammar.lark")
_MOST_EXPECTED = 8


class _NoLexer(Lexer):
    """Words are fed by hand, so Lark need not compile a lexer for every state."""

    def __init__(self, *_: object) -> None:
        pass

    def lex(self, *_: object) -> list[Token]:  # type: ignore[override]
        return []


def build(*, strict: bool = False, tables: str | bool = False) -> Lark:
    return Lark(
        _GRAMMAR.read_text(encoding="utf-8"),
        parser="lalr",
        lexer=_NoLexer,
        start=["piece", "placeholder"],
        propagate_positions=True,
        strict=strict,
        cache=tables,
    )


@cache
def _language() -> tuple[Lark, Lexicon]:
    # The tables take half a second to build. They are kept beside this package's bytecode, which is as
    # trusted as the code is; Lark's default, a shared temp folder, is not. If that fails, nothing is kept.
    tables = _GRAMMAR.with_name("__pycache__") / "grammar.tables"
    with suppress(OSError):
        tables.parent.mkdir(exist_ok=True)
    lark = build(tables=str(tables))
    literals = {
        each.pattern.value: each.name for each in lark.terminals if isinstance(each.pattern, PatternStr)
    }
    return lark, Lexicon(literals)


class Reading:
    """One piece of a line, part of the way through being parsed."""

    def __init__(self, names: Names, start: str = "piece") -> None:
        lark, self.lexicon = _language()
        self.names = names
        self.taken: list[Lexeme] = []
        self._parser = lark.parse_interactive("", start=start)

    def read(self, words: Sequence[Word]) -> int:
        """Take as many words as make sense, and say how many that was."""
        taken = 0
        while taken < len(words):
            rest = words[taken:]
            readings = self.lexicon.readings(rest, self.names)
            entry = next((each for each in readings if self.accepts(each.terminal)), None)
            if entry is None:
                break
            self.take(entry, rest[0].at)
            taken += len(entry.spelling)
        return taken

    def take(self, entry: Lexeme, at: Place) -> None:
        line, column = at
        self._parser.feed_token(
            Token(entry.terminal, entry.wording, column, line, column, line, column, column)
        )
        self.taken.append(entry)

    def accepts(self, terminal: str) -> bool:
        """Whether a terminal can come next. Lark's own `accepts` is slower: it tries them all on parser copies."""
        state = self._parser.parser_state
        table, stack = state.parse_conf.states, list(state.state_stack)
        while terminal in table[stack[-1]]:
            action, rule = table[stack[-1]][terminal]
            if action is Shift:
                return True
            del stack[len(stack) - len(rule.expansion) :]
            stack.append(table[stack[-1]][rule.origin.name][1])
            if terminal == END and stack[-1] == state.parse_conf.end_state:
                return True
        return False

    def continuations(self) -> list[Lexeme]:
        """List every entry of the vocabulary that could come next."""
        accepted = set(filter(self.accepts, self._terminals()))
        return [
            entry
            for entry in (*declared_words(self.names), *self.lexicon.entries)
            if entry.terminal in accepted
        ]

    def finish(self, at: Place) -> Tree[Token]:
        if not self.accepts(END):
            raise (
                syntax_errors.missing_colon(at)
                if self.accepts("COLON")
                else syntax_errors.unfinished(at, self._expected())
            )
        tree: Tree[Token] = self._parser.feed_token(Token(END, ""))
        return tree

    def complain(self, rest: Sequence[Word]) -> errors.RuleError:
        """Return the error for words that can't come next. It points at the first that fits no phrase."""
        continuations = self.continuations()
        depth = max((_words_in_common(entry, rest) for entry in continuations), default=0)
        begun = [
            entry for entry in continuations if _words_in_common(entry, rest) == depth < len(entry.spelling)
        ]
        endings = list(dict.fromkeys(f"'{' '.join(entry.spelling[depth:])}'" for entry in begun))
        expected = endings[:_MOST_EXPECTED] if depth else self._expected()
        if depth == len(rest):
            return syntax_errors.unfinished(rest[-1].end, expected)
        word = rest[depth]
        if self.accepts("COLON") and Reading(self.names).read(rest) == len(rest):
            return syntax_errors.missing_colon(rest[0].at)
        known = [entry.spelling[depth] for entry in begun if entry.spelling[depth].isalpha()]
        known += [
            each.removesuffix("s") for each in known if each in ("clubs", "diamonds", "hearts", "spades")
        ]
        nearest = None if word.quoted else errors.near_miss(word.text, known)
        if (
            not (nearest or depth)
            and self.accepts("MEMORY")
            and not self.accepts("WHEN")
            and word.spelling.isalpha()
        ):
            return syntax_errors.unknown_name(word.at, word.spelling, could_be_said=self.accepts("STRING"))
        return syntax_errors.unexpected(word.at, word.text, expected, nearest)

    def _terminals(self) -> list[str]:
        state = self._parser.parser_state
        return [name for name in state.parse_conf.states[state.position] if name.isupper()]

    def _expected(self) -> list[str]:
        if self.accepts("WHEN"):
            return ["'when'", "a card such as 'a 9'", "a player such as 'the player'", "'nobody may'"]
        classes = [wording for terminal, wording in CLASSES.items() if self.accepts(terminal)]
        if self.accepts("NUMBER") and self.accepts("STRING"):
            return [CLASSES["NUMBER"], CLASSES["STRING"], CLASSES["FACT"]]
        literals = [
            f"'{entry.wording}'"
            for entry in self.continuations()
            if entry.terminal not in (*CLASSES, "ARTICLE", "DENIAL")
        ]
        ending = ["the end of the line"] if self.accepts(END) else []
        return list(dict.fromkeys(literals + classes))[:_MOST_EXPECTED] + ending


def _words_in_common(entry: Lexeme, words: Sequence[Word]) -> int:
    """Count how many of an entry's words these words begin with."""
    count = 0
    for written, word in zip(entry.spelling, words, strict=False):
        if Word(written, word.at).stem != word.stem:
            break
        count += 1
    return count


def parse_words(words: Sequence[Word], names: Names, start: str = "piece") -> Tree[Token]:
    reading = Reading(names, start)
    taken = reading.read(words)
    if taken < len(words):
        raise reading.complain(words[taken:])
    return reading.finish(words[-1].end)
