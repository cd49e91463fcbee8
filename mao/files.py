"""Reads files as people save them, and YAML as plain text with line numbers."""

import codecs
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from mao.errors import MaoError
from mao.text import harmless
from rules_dsl.errors import did_you_mean, listed

LARGEST_FILE = 200_000
DEEPEST_YAML = 20

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise MaoError(f"Can't read {path}: {getattr(error, 'strerror', None) or error}.") from None
    if len(raw) > LARGEST_FILE:
        raise MaoError(f"{path} is too large. The limit is {LARGEST_FILE:,} bytes.")
    for encoding in _likely_encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub(r"\r+\n|\r", "\n", text).replace("\ufeff", "").removesuffix("\x1a")
    raise MaoError(f"{path} is not a text file. Save it as plain text, in UTF-8.")


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return (encoding,)
    if raw.count(0) * 4 > len(raw):
        return ("utf-16-le" if raw[1::2].count(0) > raw[::2].count(0) else "utf-16-be",)
    return "utf-8", "cp1252"


class Entry(NamedTuple):
    """A YAML value that knows where it was written. Scalars stay text: `No` and `007` can be names."""

    value: "str | list[Entry] | list[tuple[Entry, Entry]]"
    is_mapping: bool
    source: str
    line: int

    def error(self, problem: str, lines_on: int = 0) -> MaoError:
        return MaoError(f"{self.source}, line {self.line + lines_on}: {problem}".strip())

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("Plain text is needed here, not a list or keys.")
        return self.value

    def items(self) -> "list[Entry]":
        """A list, where one item alone is a list too."""
        if self.is_mapping:
            raise self.error("A list is needed here, not keys.")
        if isinstance(self.value, str):
            return [self] if self.value else []
        return [each for each in self.value if isinstance(each, Entry)]

    def pairs(self) -> "list[tuple[Entry, Entry]]":
        if not self.is_mapping and self.value != "":
            raise self.error("Keys and values are needed here, as in 'key: value'.")
        pairs = [each for each in self.value if not isinstance(each, Entry | str)]
        seen: dict[str, int] = {}
        for key, _ in pairs:
            if key_of(key.text()) in seen:
                raise key.error(
                    f"'{harmless(key.text())}' is given twice; first on line {seen[key_of(key.text())]}."
                )
            seen[key_of(key.text())] = key.line
        return pairs

    def keyed(self, known: Iterable[str]) -> "dict[str, Entry]":
        """The values by key, in any letter case. An unknown key is an error."""
        known = list(known)
        for key, _ in self.pairs():
            if key_of(key.text()) not in known:
                hint = did_you_mean(key.text(), known) or f"The keys are {listed(known, 'and')}."
                raise key.error(f"Unknown key '{harmless(key.text())}'. {hint}")
        return {key_of(key.text()): value for key, value in self.pairs()}


def key_of(text: str) -> str:
    return re.sub(r"[\s-]", "_", text.strip().casefold())


def read_yaml(text: str, source: str) -> list[Entry]:
    """The documents of a YAML text that aren't empty."""
    try:
        events = iter(yaml.parse(_as_meant(text), _LOADER))
        documents = [
            _entry(next(events), events, source, depth=0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = "Check the indentation, and put quotes round text that holds ': '."
        raise MaoError(f"{source}, line {line}: This is not valid YAML ({error.problem}). {hint}") from None
    except yaml.YAMLError:
        raise MaoError(f"{source} holds a control character. Save it as plain text, in UTF-8.") from None
    return [document for document in documents if document.value]


def _as_meant(text: str) -> str:
    """Undo what editors do to YAML: tabs for indentation, hard spaces, curly quotes."""
    text = text.translate(str.maketrans("\u00a0\u202f\u2007“”‘’", "   \"\"''"))
    return "\n".join(line.expandtabs(4) for line in text.split("\n"))


def _entry(event: yaml.Event, events: Iterator[yaml.Event], source: str, depth: int) -> Entry:
    line = event.start_mark.line + 1 if event.start_mark else 1
    here = Entry("", False, source, line)
    if isinstance(event, yaml.AliasEvent):
        raise here.error("YAML aliases (*name) are not allowed. Write the value out, or put it in quotes.")
    if isinstance(event, yaml.ScalarEvent):
        return Entry(event.value, False, source, line + (event.style in ("|", ">")))
    if depth >= DEEPEST_YAML:
        raise here.error(f"This is nested too deeply. The limit is {DEEPEST_YAML} levels.")
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_entry(child, events, source, depth + 1))
    if isinstance(event, yaml.MappingStartEvent):
        return Entry(list(zip(children[::2], children[1::2], strict=True)), True, source, line)
    return Entry(children, False, source, line)
