"""Reads a line in parts, when no pattern accounts for the whole of it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from rules_dsl import tree as t
from rules_dsl.everyday.matcher import TangledError
from rules_dsl.everyday.meaning.parts import NOTHING, Mark, Meaning, Modifier, Role, Statement, meaning
from rules_dsl.everyday.meaning.scope import STANDING, TIME_AND_PLACE
from rules_dsl.everyday.reader import Nodes, Reader
from rules_dsl.everyday.tokens import Token, stems
from rules_dsl.scanner import Word

# What follows one of these was meant the other way round, so it is not claimed to be understood.
_DENIALS = stems("no not never nobody nothing without avoid stop refuse forget fail neither nor")
_JOINS = stems("and then so also")
_MOST_TRIES = 6  # of the meanings of one span

Span = tuple[int, int]


class Parts(NamedTuple):
    nodes: Nodes
    leftovers: list[list[Word]]


def read_in_parts(reader: Reader) -> Parts:
    """Fit together as much of the line as makes sense, with a blank for each part that is missing."""
    tokens, spans = reader.line.tokens, _spans(reader)
    statements: list[Statement] = []
    sentences: list[t.Sentence] = []
    # The number of the statement that each token went into.
    title, places, done = None, dict[int, int](), 0
    while span := _first_of_a_cover(tokens, spans, done):
        start, end = span
        words = tuple(reader.line.spellings(start, end))
        is_denied = any(token.stem in _DENIALS for token in _last_clause(tokens[done:start]))
        is_new = any(token.spelling in (".", ";") for token in tokens[done : start + 1])
        # A span that fits nowhere is dropped, and shorter ones get their chance.
        for each in spans.pop(span)[:_MOST_TRIES]:
            if each is NOTHING or isinstance(each.items[:1] and each.items[0], t.Rule):
                title = title or next((item.name for item in each.items if isinstance(item, t.Rule)), None)
            elif is_denied and _has_an_outcome(each):
                continue
            elif fitted := _fitted(reader, _placings(statements, each, words, is_new)):
                statements, sentences = fitted
            else:
                continue
            places |= dict.fromkeys(
                range(start, end), len(statements) - 1 if each.items or each.modifiers else -1
            )
            done = end
            break
    # Beside a whole sentence, one that says only when would be a second blank to fill or to take out.
    idle = [number for number, each in enumerate(statements) if not _has_an_outcome(each.core)]
    rest = [each for number, each in enumerate(statements) if number not in idle]
    if idle and rest and (fitted := _fitted(reader, [rest])):
        sentences, places = fitted[1], {at: number for at, number in places.items() if number not in idle}
    is_headless = all(isinstance(each, t.When) and each.trigger.blank for each in sentences)
    shape = (
        "continuation"
        if "line" not in reader.shapes or (is_headless and "continuation" in reader.shapes)
        else "line"
    )
    return Parts(
        reader.as_nodes(title, map(_with_an_effect, sentences), shape), list(_runs(tokens, {*places}))
    )


def _spans(reader: Reader) -> dict[Span, list[Meaning]]:
    """Return what each span could mean. Only at the ends of the line may it be a courtesy, which means nothing."""
    found: dict[Span, list[Meaning]] = {}
    for start in range(len(reader.line.tokens)):
        for name in ("fragment", "opening") if start == 0 else ("fragment",):
            with suppress(TangledError):
                for end, each in reader.matcher.matches(name, start):
                    is_at_an_end = (
                        start == 0
                        or end >= min(reader.matcher.endings)
                        or reader.line.spellings(end, end + 2) == ["."]
                    )
                    if end > start and (each is not NOTHING or is_at_an_end):
                        found.setdefault((start, end), []).append(each)
    return found


def _first_of_a_cover(tokens: Sequence[Token], spans: Iterable[Span], done: int) -> Span | None:
    """Return the first of the fewest spans that cover the most of the words from `done` on."""
    ends: dict[int, list[int]] = {}
    for start, end in spans:
        ends.setdefault(start, []).append(end)
    # From each position: the words left over, the spans used, and the first of them.
    best: dict[int, tuple[int, int, Span | None]] = {len(tokens): (0, 0, None)}
    for start in reversed(range(done, len(tokens))):
        left, count, first = best[start + 1]
        ways = [
            (best[end][0], best[end][1] + 1, (start, end))
            for end in sorted(ends.get(start, ()), reverse=True)
        ]
        best[start] = min([*ways, (left + _counts(tokens[start]), count, first)], key=lambda way: way[:2])
    return best[done][2]


def _placings(
    statements: list[Statement], part: Meaning, words: tuple[str, ...], is_new: bool
) -> Iterator[list[Statement]]:
    """Yield the places that a part could take: in the latest statement, or in one of its own."""
    *earlier, last = statements or [Statement(NOTHING)]
    core = last.core
    has_a_trigger, has_an_outcome = _has(core, t.Trigger), _has_an_outcome(core)
    is_an_outcome = _has_an_outcome(part)
    is_bare = Mark("bare") in part.items  # cards, with no word of what is done with them
    if not part.items:
        trailing = last._replace(trailing=last.trailing + part.modifiers, last_words=last.last_words + words)
        if core.items or all(each.role in TIME_AND_PLACE for each in part.modifiers):
            yield [*earlier, trailing if core.items else _joined(last, core, part, words)]
    elif not core.items:
        yield [*earlier, _joined(last, core, part, words)]
    elif _is_standing(part) and has_a_trigger and not has_an_outcome:
        yield [*earlier, _joined(last, meaning((), (Modifier(Role.FROM, core),)), part, words)]
    elif _is_standing(core) and not is_an_outcome and not is_new and not is_bare:
        yield [*earlier, _joined(last, core, meaning((), (Modifier(Role.FROM, part),)), words)]
    elif not (has_a_trigger or is_an_outcome or _is_standing(core)):
        yield [*earlier, _joined(last, part, core, words)]
    elif not (
        _is_standing(core) or _is_standing(part) or is_bare or (has_an_outcome and _has(part, t.Trigger))
    ):
        yield [*earlier, _joined(last, core, part, words)]
    if part.items and core.items and (is_new or not is_bare):
        also = (Modifier(Role.ALSO, NOTHING),) if _has(part, t.Effect) and not _has(part, t.Trigger) else ()
        yield [*statements, Statement(meaning(part.items, part.modifiers + also), words=words)]
        yield [*statements, Statement(part, words=words)]


def _joined(statement: Statement, first: Meaning, second: Meaning, words: tuple[str, ...]) -> Statement:
    core = meaning(first.items + second.items, first.modifiers + second.modifiers)
    return statement._replace(core=core, words=statement.words + words)


def _fitted(
    reader: Reader, placings: Iterable[list[Statement]]
) -> tuple[list[Statement], list[t.Sentence]] | None:
    return next(((each, sentences) for each in placings for sentences in reader.assembled(each)), None)


def _has(part: Meaning, sort: Any) -> bool:
    return any(isinstance(item, sort) for item in part.items)


def _has_an_outcome(part: Meaning) -> bool:
    return _has(part, t.Effect) or _is_standing(part)


def _is_standing(part: Meaning) -> bool:
    is_a_name = any(each.role in (Role.TITLE, Role.STATE) for each in part.modifiers)
    return is_a_name or any(isinstance(item, t.Sentence) or item in STANDING for item in part.items)


def _with_an_effect(sentence: t.Sentence) -> t.Sentence:
    if isinstance(sentence, t.When) and not sentence.effects:
        return t.When(sentence.trigger, (t.Reverse(blank="what happens"),), test=sentence.test)
    return sentence


def _last_clause(tokens: Sequence[Token]) -> Sequence[Token]:
    marks = [index for index, token in enumerate(tokens) if token.spelling in (".", ";", ",", ":")]
    return tokens[marks[-1] :] if marks else tokens


def _counts(token: Token) -> bool:
    """Whether a token would be missed if it were in no part of the rule."""
    is_a_word = token.word.quoted or token.spelling not in (".", ";", ":", "?", "*")
    return is_a_word and not token.filler and token.stem not in _JOINS


def _runs(tokens: Sequence[Token], used: set[int]) -> Iterator[list[Word]]:
    """Yield each run of words that is in no part, without the marks and filler at its ends."""
    run: list[Token] = []
    for index, token in enumerate([*tokens, None]):
        if token and index not in used and token.spelling not in (".", ";"):
            run.append(token)
            continue
        if counted := [place for place, each in enumerate(run) if _counts(each)]:
            yield list(dict.fromkeys(each.word for each in run[counted[0] : counted[-1] + 1]))
        run = []
