"""What could be typed next. It knows only the text before the cursor, so it can't give a secret away."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from textwrap import shorten
from typing import NamedTuple

from rules_dsl import limits
from rules_dsl.editing.hints import CARD_WORDS, EFFECTS, JOINTS, OPENINGS, VALUES
from rules_dsl.errors import RuleError
from rules_dsl.grammar import Reading
from rules_dsl.lexicon import Lexeme, Names
from rules_dsl.parser import declared_names
from rules_dsl.scanner import Word, scan
from rules_dsl.tree import Place
from rules_dsl.words import COLOURS, FACTS, RANKS, SUITS

HINT_WIDTH = 36
_LONGEST_ENTRY = 9  # in words
_OPEN_PHRASE = re.compile(r'(?:[^"#]|"[^"]*")*"(?P<phrase>[^"]*)')
_OPEN_PLACEHOLDER = re.compile(r"\{([^{}]*)$")
_HINTS = OPENINGS | JOINTS | CARD_WORDS | EFFECTS | VALUES
_RANKING = {text: place for place, text in enumerate(_HINTS)}
_OR = Lexeme("_ALTERNATIVE", "or", ("or",))
_QUOTE = Lexeme("STRING", '"', ('"',))


class Completion(NamedTuple):
    text: str
    replaces: int  # characters before the cursor
    hint: str


def complete(text: str, kinds: Iterable[str] = ()) -> list[Completion]:
    """The ways to go on from `text`, best first. Rare words wait until their first letter is typed."""
    lines = re.split(r"\r\n?|\n", text)
    line, start = lines[-1].replace("“", '"').replace("”", '"'), "piece"
    if len(line) > limits.LINE_LENGTH:
        return []
    if quoted := _OPEN_PHRASE.fullmatch(line):
        if not (placeholder := _OPEN_PLACEHOLDER.search(quoted["phrase"])):
            return []
        line, start = placeholder[1], "placeholder"
    try:
        words = scan(line, Place())
    except RuleError:
        return []
    if line[words[-1].end.column - 1 if words else 0 :].strip():  # a comment
        return []

    cut = max((index + 1 for index, word in enumerate(words) if word.spelling in (":", ";", ".")), default=0)
    opens_a_rule = start == "piece" and not re.search(r"(?im)^\s*when\b[^#\n]*:", text)
    offers: dict[str, Completion] = {}
    for offer in _offers(line, words[cut:], declared_names(lines, kinds), start):
        offers.setdefault(offer.text, offer)
    found = sorted(offers.values(), key=lambda offer: _ranking(offer, line))
    if start == "placeholder":
        return [each for each in found if words or each.text in FACTS or each.text not in _HINTS]
    if words[cut:]:
        return found
    if opens_a_rule:
        return [each for each in found if each.text in OPENINGS]
    effects = [each for each in found if each.text in EFFECTS]
    awaited = re.search(r"[:;]\s*$", text)
    return effects if awaited else effects + [each for each in found if each.text in OPENINGS]


def _ranking(offer: Completion, line: str) -> tuple[int, int]:
    """After a space, a new word is likeliest. Within a word, whatever fits most of what was typed."""
    fit = bool(offer.replaces) if line.endswith(" ") else -offer.replaces
    return fit, _RANKING.get(offer.text, len(_RANKING))


def _offers(line: str, words: Sequence[Word], names: Names, start: str) -> Iterator[Completion]:
    """An entry may be several words long, so any of the last few words may be the start of one."""
    mid_word = bool(words) and line[-1].isalnum()
    for begun in range(max(0, len(words) - _LONGEST_ENTRY), len(words) + (not mid_word)):
        typed = line[words[begun].at.column - 1 :] if begun < len(words) else ""
        if words and not typed and not line[-1].isspace() and line[-1] != "(":
            return
        prefix = re.sub(r"\s+", " ", typed.casefold())
        for written, hint, is_likely in _candidates(tuple(words[:begun]), names, start):
            if (
                written.casefold().startswith(prefix)
                and written.casefold() != prefix
                and (typed or is_likely)
            ):
                yield Completion(written, len(typed), hint)


@lru_cache(maxsize=4 * _LONGEST_ENTRY)  # each keystroke asks again about the same few words
def _candidates(words: tuple[Word, ...], names: Names, start: str) -> list[tuple[str, str, bool]]:
    """All that could follow these words: its text, its hint, and whether to offer it unprompted."""
    reading = _after(words, names, start)
    if reading is None:
        return []
    found = []
    for entry in _next_entries(reading):
        if written := _written(entry, reading.taken):
            own = entry.wording in (*names.memory, *names.kinds)
            is_likely = (own or written in _HINTS or entry.terminal == "LIST") and _is_likely(entry, reading)
            found.append((written, "one of your own" if own else _hint(written), is_likely))
    return found


def _after(words: Sequence[Word], names: Names, start: str) -> Reading | None:
    reading = Reading(names, start)
    left = words[reading.read(words) :]
    if len(left) == 1 and left[0].spelling == "or" and reading.accepts(_OR.terminal):
        reading.take(_OR, left[0].at)  # the lexicon knows this `or` only by the word after it
    elif left:
        return None
    return reading


def _next_entries(reading: Reading) -> list[Lexeme]:
    return reading.continuations() + [each for each in (_OR, _QUOTE) if reading.accepts(each.terminal)]


def _written(entry: Lexeme, taken: Sequence[Lexeme]) -> str | None:
    """How the referee would write this entry here, or None if it is a synonym or makes no card."""
    written = " ".join(entry.spelling)
    if entry.terminal != "TRAIT":
        return entry.wording if written == entry.wording.casefold() and entry.terminal != "NUMBER" else None
    last = taken[-1] if taken else _OR
    if last.terminal == "TRAIT" and last.wording in (*RANKS, *SUITS, "card"):
        return written if last.wording in RANKS[1:] and written.startswith("of ") else None
    if written == "anything":
        return written if last.wording == "on" else None
    if written != entry.wording or written == last.wording or {written, last.wording} == set(COLOURS):
        return None
    return (
        written.removesuffix("s") if written in SUITS and last.terminal in ("ARTICLE", "TRAIT") else written
    )


def _is_likely(entry: Lexeme, reading: Reading) -> bool:
    """The grammar lets any value stand almost anywhere. Unprompted, offer what suits the words before."""
    last = reading.taken[-1] if reading.taken else _OR
    if last.wording.endswith(("say", "do", "says", "does")):
        return entry.wording in ('"', "something")
    if last.terminal == "STRING":
        return not entry.wording.startswith("is ") and entry.wording not in ("-", "/", "mod")
    if last.wording == "misses":
        return entry.wording == "a turn"
    if last.wording in ("draws", "owes", "skip", "has", "or take", "add", "subtract"):
        return entry.wording in ("a card", "value", "streak") or entry.terminal == "MEMORY"
    if entry.terminal == "TRAIT":
        describes = last.wording in ("is", "is not") and entry.wording not in RANKS
        return describes or last.terminal in ("ARTICLE", "TRAIT") or entry.spelling == ("anything",)
    if reading.taken and reading.accepts("FACT") and reading.accepts("STRING"):
        return entry.wording in (*VALUES, "a") or entry.terminal == "MEMORY"
    return not reading.taken or entry.terminal not in ("FACT", "MEMORY") or not reading.accepts("DRAWS")


def _hint(written: str) -> str:
    hint = _HINTS.get(written) or (FACTS[written].hint if written in FACTS else "")
    return hint if len(hint) <= HINT_WIDTH else shorten(hint, HINT_WIDTH, placeholder="…")
