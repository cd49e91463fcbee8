"""Which terminals of the grammar a run of words could be."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules_dsl import words as vocabulary
from rules_dsl.lists import LISTS, OTHER_TITLES, title_of
from rules_dsl.scanner import Word, scan
from rules_dsl.tree import Ordinal, Place
from rules_dsl.words import FACTS, NUMBER_NAMES, ORDINALS, RANKS, SUITS, SYNONYMS, Type


class Names(NamedTuple):
    """The words that rules have declared for themselves."""

    memory: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    lists: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()


class Lexeme(NamedTuple):
    """One way to write a terminal, and the plain wording that it stands for."""

    terminal: str
    wording: str
    spelling: tuple[str, ...]


# What each word class is called in an error.
CLASSES = {
    "TRAIT": "a card word such as '7', 'heart' or 'red'",
    "NUMBER": "a number",
    "STRING": "a phrase in quotes",
    "FACT": "a value such as 'suit' or 'hand size'",
    "PLAYER": "a player such as 'the next player'",
    "LIST": "a list such as 'a planet' or 'a month'",
    "NAME": "a name of your own",
    "STATE": "the name of a state, once it has a line such as 'night lasts until a 9 is played'",
    "ORDINAL": "'for the first time'",
    "_ALTERNATIVE": "'or'",
}
ORDINAL_WORDINGS = {
    f"{'every' if every else 'for the'} {name} time": Ordinal(place, every)
    for every in (False, True)
    for place, name in enumerate(ORDINALS, 1)
}


class Lexicon:
    def __init__(self, literals: Mapping[str, str]) -> None:
        """Index the vocabulary by stem. `literals` maps the grammar's quoted words to their terminals."""
        self.entries = [
            Lexeme(terminal, wording, _spell(written)) for terminal, wording, written in _entries(literals)
        ]
        self._by_stems: dict[tuple[str, ...], list[Lexeme]] = {}
        for entry in self.entries:
            self._by_stems.setdefault(tuple(map(vocabulary.stem, entry.spelling)), []).append(entry)
        self._longest = max(map(len, self._by_stems))

    def readings(self, words: Sequence[Word], names: Names) -> list[Lexeme]:
        """List what these words could start with, best first: the longest, then the most exactly spelled."""
        first = words[0]
        if first.quoted:
            return [Lexeme("STRING", first.text, ("",))]
        spelling = tuple(word.spelling for word in words[: self._longest])
        stems = tuple(map(vocabulary.stem, spelling))
        found = list(self._own_words(words, names))
        for length in range(1, len(stems) + 1):
            found += self._by_stems.get(stems[:length], ())
        if first.text.isascii() and first.text.isdigit():
            found.insert(0, Lexeme("NUMBER", first.text, spelling[:1]))
        found.sort(
            key=lambda entry: (-len(entry.spelling), entry.spelling != spelling[: len(entry.spelling)])
        )
        if first.text.isidentifier():
            found.append(Lexeme("NAME", first.spelling, spelling[:1]))
        return found

    def _own_words(self, words: Sequence[Word], names: Names) -> Iterator[Lexeme]:
        first = words[0]
        for entry in declared_words(names):
            same = vocabulary.stem if entry.terminal == "LIST" else str
            if [*map(same, entry.spelling)] == [same(word.spelling) for word in words[: len(entry.spelling)]]:
                yield entry
        if first.spelling == "for" and words[1:2] and not words[1].quoted:
            yield Lexeme("_FOR", "for", ("for",))
        if first.spelling in ("or", ",") and self._starts_an_option(words[1:3], names):
            yield Lexeme("_ALTERNATIVE", "or", (first.spelling,))
        if first.spelling == "," and words[1:2] and words[1].spelling == "or":
            yield Lexeme("_ALTERNATIVE", "or", (",", "or"))

    def _starts_an_option(self, words: Sequence[Word], names: Names) -> bool:
        """Whether the words after an `or` add an option (`or a 4`), rather than a test (`or suit is hearts`)."""
        if not words or words[0].spelling in names.memory:
            return False
        if words[0].stem == "a":
            return len(words) == 1 or words[1].stem != "roll"
        word = words[-1] if words[0].stem == "the" else words[0]
        if word.stem in ("card", "number"):
            return False
        entries = self._by_stems.get((word.stem,), ())
        return word.stem.isdigit() or any(entry.terminal in ("TRAIT", "NUMBER") for entry in entries)


@lru_cache(maxsize=16)
def declared_words(names: Names) -> tuple[Lexeme, ...]:
    """Return the ways to write the names that rules have declared. A state or a title may follow `the`."""
    bare = {"MEMORY": names.memory, "TRAIT": names.kinds, "STATE": names.states, "TITLE": names.titles}
    return (
        *(Lexeme(terminal, name, (name,)) for terminal in bare for name in bare[terminal]),
        *(
            Lexeme(terminal, name, ("the", name))
            for terminal in ("STATE", "TITLE")
            for name in bare[terminal]
        ),
        *(Lexeme("LIST", title, _spell(title)) for title in map(title_of, names.lists)),
    )


def _spell(written: str) -> tuple[str, ...]:
    return tuple(word.spelling for word in scan(written, Place()))


def _entries(literals: Mapping[str, str]) -> Iterator[tuple[str, str, str]]:
    """Yield each terminal with its plain wording and a written form, in the order that settles a tie."""
    for wording, terminal in literals.items():
        for written in (wording, *SYNONYMS.get(wording, ())):
            yield terminal, wording, written
    for name, meaning in FACTS.items():
        if name not in literals or meaning.type is Type.NUMBER:
            terminal = "PLAYER" if meaning.type is Type.PLAYER else "FACT"
            for written in (name, *SYNONYMS.get(name, ())):
                bare = written.removeprefix("the ")
                yield terminal, name, written
                yield terminal, name, bare if bare != written else f"the {bare}"
        if meaning.denial:
            yield "DENIAL", name, meaning.denial
    yield "_FOR", "for", "for"
    for wording in ORDINAL_WORDINGS:
        yield "ORDINAL", wording, wording
    for title in LISTS:
        for written in (title, *OTHER_TITLES.get(title, ())):
            yield "LIST", title, written
    for amount, name in enumerate(NUMBER_NAMES):
        yield "NUMBER", str(amount), name
    for article in ("a", "the", "any"):
        yield "ARTICLE", article, article
    for trait in (*RANKS, *SUITS, *vocabulary.COLOURS, *vocabulary.PROPERTIES, *vocabulary.SORTS, "card"):
        yield "TRAIT", trait, trait
        if trait.isdigit():
            yield "TRAIT", trait, NUMBER_NAMES[int(trait)]
    for suit in SUITS:
        yield "TRAIT", suit, f"of {suit}"
    yield "TRAIT", "card", "anything"
