"""The builder: a draft that is changed a part at a time, by picking or by typing words for that part."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from mao.evening.prompts import Build, Flow, Option, Piece, Question, Role
from mao.evening.writing.outlook import Outlook
from rules_dsl import RuleError, drafts
from rules_dsl import tree as t

T = TypeVar("T")


class _Focus(NamedTuple):
    """Ask about the part at an address; or with None, show the whole draft."""

    address: str | None


class _Change(NamedTuple):
    """Take another draft, and with `stay`, go on asking about the same part."""

    draft: t.Rule
    stay: bool = False


class _Undo:
    """Go back to the draft before the last change."""


class _StrikeOut:
    """Do without the author's words that are in no part of the draft."""


class Builder:
    """A draft with its earlier states, and the part of it that is being asked about."""

    def __init__(self, draft: t.Rule, outlook: Outlook, heard: Sequence[str], unplaced: str = "") -> None:
        self.draft = drafts.opened(draft)
        self.address = drafts.next_blank(self.draft)
        # Why the last thing that was asked for could not be done.
        self.complaint = ""
        self._earlier: list[tuple[t.Rule, str | None]] = []
        self._outlook = outlook
        # The author's text with its leftovers marked. Nothing can be kept until they have been dealt with.
        self._unplaced = unplaced
        self._phrases = [each for each in heard if not each.startswith("*")]
        self._gestures = [each.strip("*") for each in heard if each.startswith("*")]

    @property
    def is_changed(self) -> bool:
        return bool(self._earlier)

    def change(self, draft: t.Rule, *, stay: bool = False) -> None:
        """Take another draft, and go on to its next blank unless the same part is to be asked about again."""
        self._earlier.append((self.draft, self.address))
        self.draft = drafts.opened(draft)
        self.address = self.address if stay else drafts.next_blank(self.draft)

    def run(
        self,
        title: str,
        when_finished: Sequence[Option[T]],
        leave: Option[T],
        asides: Sequence[Option[T]] = (),
    ) -> Flow[T]:
        """Let the author work on the draft, until they choose one of these options. `asides` are always offered."""
        words = ""
        while True:
            prose, parts = self._prose()
            prompt = Build[Any](
                title,
                drafts.notes(self.draft),
                [*self._for_the_whole(when_finished, leave), *asides, *parts],
                prose,
                " ".join(filter(None, [self._reminder(), self.complaint])),
                [] if self._unplaced else self._outlook.of(self.draft),
            )
            if self.address is not None:
                search = partial(self._for_the_part, leave, asides)
                question = Question(self._menu().question, _hint(self._menu()), words, search)
                prompt = replace(prompt, options=[*search(words), *parts], question=question)
            words, step, _ = yield from prompt
            self.complaint = ""
            match step or self._meant_by(words):
                case None:
                    continue
                case _Focus(address):
                    self.address = address
                case _Change(draft, stay):
                    self.change(draft, stay=stay)
                case _StrikeOut():
                    self._unplaced = ""
                case _Undo():
                    self.draft, self.address = self._earlier.pop()
                case chosen:
                    result: T = chosen
                    return result
            words = ""

    def _reminder(self) -> str:
        advice = (
            "The words in « » weren't understood. Add what they mean, if anything, and then strike them out."
        )
        return self._unplaced and f"You wrote “{self._unplaced}”. {advice}"

    def _prose(self) -> tuple[list[list[Piece]], list[Option[Any]]]:
        """Return the draft's lines, and an option for each part of them that can be picked."""
        lines, parts = [], dict[str, Option[Any]]()
        for line in drafts.lines(self.draft):
            pieces = [Piece("  ")] if line.indented else []
            for text, address, blank in line.spans:
                if address and address not in parts:
                    parts[address] = Option(
                        text, _Focus(address), group="part", chosen=address == self.address
                    )
                pieces.append(Piece(text, parts.get(address), blank))
            lines.append(pieces)
        return lines, [*parts.values()]

    def _for_the_whole(self, when_finished: Sequence[Option[Any]], leave: Option[Any]) -> list[Option[Any]]:
        blank = drafts.next_blank(self.draft)
        first, *others = when_finished if blank is None else [Option("Fill in the blank", _Focus(blank))]
        additions = [Option(f"+ {each.label}", _Change(each.draft)) for each in drafts.additions(self.draft)]
        undo = [Option("Undo", _Undo())] if self._earlier else []
        if self._unplaced and blank is None:
            # It isn't the first option, so that one Enter too many loses no words.
            return [*additions, Option("Strike out « »", _StrikeOut()), leave, *undo]
        return [first, leave, *others, *additions, *undo]

    def _for_the_part(
        self, leave: Option[Any], asides: Sequence[Option[Any]], words: str
    ) -> list[Option[Any]]:
        """List what could stand for the part in question. With some words, it is what they say or match."""
        assert self.address
        menu = self._menu(words)
        traits = [choice for choice in menu.choices if choice.group in drafts.CARD_GROUPS]
        options: list[Option[Any]] = [
            Option(
                f"{'+ ' * (choice.group == 'more')}{choice.label}",
                _Change(choice.draft),
                chosen=choice.chosen,
            )
            for choice in menu.choices
            if choice.group not in drafts.CARD_GROUPS
        ]
        if words:
            with suppress(RuleError):
                options.insert(
                    0, Option(f"“{words}”", _Change(drafts.typed(self.draft, self.address, words)))
                )
        elif traits:
            done = [] if self._is_blank() else [Option("Done", _Focus(drafts.next_blank(self.draft)))]
            options = [*self._pack(traits), *done, *options]
        options += [] if words else asides
        if self.draft == drafts.EMPTY:
            return [*options, leave]
        # While blanks are being filled, going back is taking the last answer back.
        way_back = _Undo() if self._earlier and self._is_blank() else _Focus(None)
        return [*options, Option("Back", way_back, Role.BACK)]

    def _pack(self, traits: Sequence[drafts.Choice]) -> Iterator[Option[_Change]]:
        """Yield the ranks, suits and so on. Picking goes on until new cards have a rank and a suit or colour."""
        picked = {trait.group for trait in traits if trait.chosen}
        are_new = bool(self._earlier) and drafts.next_blank(self._earlier[-1][0]) == self.address
        for trait in traits:
            is_the_last = are_new and {trait.group, *picked} in ({"rank", "suit"}, {"rank", "colour"})
            step = _Change(trait.draft, stay=not is_the_last)
            yield Option(trait.label, step, group=trait.group, chosen=trait.chosen)

    def _meant_by(self, words: str) -> _Change | None:
        """Read typed words as the part, or as the one choice that they match. With several, those are listed."""
        if self.address is None or not words.strip():
            return None
        try:
            return _Change(drafts.typed(self.draft, self.address, words))
        except RuleError as error:
            found = self._menu(words).choices
            # Everyday words are read too, so it isn't one of them that is unknown.
            is_unknown = error.problem.startswith("I don't know") and not error.meant
            why = "Try other words, or pick from the list." if is_unknown else f"{error.problem} {error.fix}"
            self.complaint = "" if found else f"“{words}” doesn't fit here. {why}".strip()
            return _Change(found[0].draft) if len(found) == 1 else None

    def _menu(self, search: str = "") -> drafts.Menu:
        assert self.address
        return drafts.menu(self.draft, self.address, search, phrases=self._phrases, gestures=self._gestures)

    def _is_blank(self) -> bool:
        spans = (span for line in drafts.lines(self.draft) for span in line.spans)
        return any(span.blank and span.address == self.address for span in spans)


def _hint(menu: drafts.Menu) -> str:
    if menu.is_cards:
        return "or type it, such as red 4"
    return "type it your way, or a word to look for" if menu.takes_words else "type a word to look for"
