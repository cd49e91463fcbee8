"""Reads YAML as plain text that knows its line numbers."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import yaml

from mao.core.text import excerpt, sanitised
from mao.errors import MaoError
from rules_dsl.errors import did_you_mean, listed

DEEPEST_YAML = 20
# The characters that one document's aliases may repeat, in all.
MOST_ALIASED = 100_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONTROL = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_HARD_SPACE = re.compile(r"[\u00a0\u2000-\u200a\u202f\u3000]")
_IN_CURLY_QUOTES = re.compile("[“„]([^“”]*)[”“]|‘([^‘]*)’")


class _ErrorAtALine(MaoError):
    """An error that starts with its file and line."""

    def __init__(self, source: str, line: int, problem: str) -> None:
        super().__init__(f"{source}, line {line}: {problem}".strip())


class YamlValue(NamedTuple):
    """A YAML value that knows where it was written. Scalars stay text: `No` and `007` can be names."""

    value: "str | list[YamlValue] | list[tuple[YamlValue, YamlValue]]"
    is_mapping: bool
    source: str
    line: int

    def error(self, problem: str) -> MaoError:
        """Make an error that points at this value's file and line."""
        return _ErrorAtALine(self.source, self.line, problem)

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        """Give any `MaoError` in this block this value's file and line, unless it has a line already."""
        try:
            yield
        except _ErrorAtALine:
            raise
        except MaoError as error:
            raise self.error(str(error)) from None

    def text(self) -> str:
        """Return the value as text. Raises `MaoError` for a list or a mapping."""
        if not isinstance(self.value, str):
            raise self.error("Plain text is needed here, not a list or keys.")
        return self.value

    def items(self) -> "list[YamlValue]":
        """Return the value as a list. A lone scalar counts as a list of one."""
        if self.is_mapping:
            raise self.error("A list is needed here, not keys.")
        if isinstance(self.value, str):
            return [self] if self.value else []
        return [each for each in self.value if isinstance(each, YamlValue)]

    def pairs(self) -> "list[tuple[YamlValue, YamlValue]]":
        """Return a mapping's keys and values in order. Raises `MaoError` if a key is repeated."""
        if not self.is_mapping and self.value != "":
            raise self.error("Keys and values are needed here, as in 'key: value'.")
        pairs = [each for each in self.value if not isinstance(each, YamlValue | str)]
        seen: dict[str, int] = {}
        for key, _ in pairs:
            if (name := key_of(key.text())) in seen:
                raise key.error(f"'{excerpt(key.text())}' is given twice; first on line {seen[name]}.")
            seen[name] = key.line
        return pairs

    def plain(self) -> Any:
        """Convert the value to ordinary strings, lists and dicts."""
        if self.is_mapping:
            return {key.text(): value.plain() for key, value in self.pairs()}
        return self.value if isinstance(self.value, str) else [each.plain() for each in self.items()]

    def keyed(self, known: Iterable[str], advice: str = "") -> "dict[str, YamlValue]":
        """Return a mapping's values by normalised key. Raises `MaoError` for a key that isn't `known`."""
        known = list(known)
        for key, _ in self.pairs():
            if key_of(key.text()) not in known:
                hint = did_you_mean(key.text(), known) or f"The keys are {listed(known, 'and')}.{advice}"
                raise key.error(f"Unknown key '{excerpt(key.text())}'. {hint}")
        return {key_of(key.text()): value for key, value in self.pairs()}


def key_of(text: str) -> str:
    """Normalise a key: `Hand size` and `hand-size` are `hand_size`."""
    return re.sub(r"[\s-]", "_", sanitised(text).strip().casefold())


def read_yaml(text: str, source: str) -> list[YamlValue]:
    """Parse a YAML text into its documents, skipping empty ones. Tabs, hard spaces and curly quotes are forgiven."""
    if control := _CONTROL.search(text):
        line, code = text.count("\n", 0, control.start()) + 1, ord(control[0])
        raise _ErrorAtALine(source, line, f"There is a control character here (U+{code:04X}). Remove it.")
    # A block of lines at the very end reads the same whether or not the file ends its last line.
    text = _HARD_SPACE.sub(" ", text).removesuffix("\n") + "\n"
    # Among lines indented with spaces, a tab is as wide as it looked in its author's editor.
    for width in (4, 2, 8) if "\t" in text else (4,):
        with suppress(yaml.YAMLError):
            return _documents(text.expandtabs(width), source)
    try:
        # Perhaps curly quotes were meant to keep a colon or a comma from being read as YAML.
        return _documents(re.sub("[“”„]", '"', text).expandtabs(4), source)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = "Check the indentation, and put quotes round text that holds ': '."
        raise _ErrorAtALine(source, line, f"This is not valid YAML ({error.problem}). {hint}") from None


def _documents(text: str, source: str) -> list[YamlValue]:
    events = iter(yaml.parse(text, _LOADER))
    documents = [
        _Document(events, source).entry(next(events), depth=0)
        for event in events
        if isinstance(event, yaml.DocumentStartEvent)
    ]
    return [document for document in documents if document.value]


class _Document:
    """Builds entries from the parser's events, so that a limit stops it before any harm is done."""

    def __init__(self, events: Iterator[yaml.Event], source: str) -> None:
        self.events = events
        self.source = source
        # Each anchor's entry, and its size with every alias written out.
        self.anchors: dict[str | None, tuple[YamlValue, int]] = {}
        self.size = self.aliased = 0

    def entry(self, event: yaml.Event, depth: int) -> YamlValue:
        here = YamlValue("", False, self.source, event.start_mark.line + 1 if event.start_mark else 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor, here)
        size_before = self.size
        if isinstance(event, yaml.ScalarEvent):
            entry = self._scalar(event, here)
        else:
            entry = self._collection(event, here, depth)
        self.size += 1 + len(entry.value)
        self.anchors[getattr(event, "anchor", None)] = entry, self.size - size_before
        return entry

    def _scalar(self, event: yaml.ScalarEvent, here: YamlValue) -> YamlValue:
        if not event.style and (quoted := _IN_CURLY_QUOTES.fullmatch(event.value)):
            return here._replace(value=quoted[1] or quoted[2] or "")
        return here._replace(value=event.value, line=here.line + (event.style in ("|", ">")))

    def _collection(self, event: yaml.Event, here: YamlValue, depth: int) -> YamlValue:
        if depth >= DEEPEST_YAML:
            raise here.error(f"This is nested too deeply. The limit is {DEEPEST_YAML} levels.")
        children = []
        while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
            children.append(self.entry(child, depth + 1))
        if isinstance(event, yaml.MappingStartEvent):
            return here._replace(value=list(zip(children[::2], children[1::2], strict=True)), is_mapping=True)
        return here._replace(value=children)

    def _alias(self, name: str | None, here: YamlValue) -> YamlValue:
        if name not in self.anchors:
            raise here.error("This alias (*name) has no anchor before it. If it is text, put it in quotes.")
        entry, size = self.anchors[name]
        self.size += size
        self.aliased += size
        if self.aliased > MOST_ALIASED:
            raise here.error(f"The aliases repeat too much. The limit is {MOST_ALIASED:,} characters in all.")
        return entry
