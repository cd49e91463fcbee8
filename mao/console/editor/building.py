"""The builder's screen: a draft whose parts can be picked, and below it a question or what can be done next."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

from mao.console import style
from mao.console.canvas import Canvas, Span, with_suits
from mao.console.field import Field
from mao.console.panes.text import Text, text_rows
from mao.console.screen import Page
from mao.core.cards import SIGNS
from mao.core.columns import clipped, padded, width, wrapped
from mao.evening.prompts import Build, Option, Tone, Typed, way_out

_ROWS_WANTED = 40
_TONES = {Tone.GOOD: style.GOOD, Tone.BAD: style.WARNING, Tone.PLAIN: style.DIM}
_FACES = {"ace": "A", "jack": "J", "queen": "Q", "king": "K", "joker": "★", **SIGNS}
_INKS = {"red": "hearts", **{suit: suit for suit in SIGNS}}
_PACK_ROWS = {"rank": 0, "suit": 1, "colour": 1, "sort": 2}
# The columns that the options for a whole draft are set in, and the rows that a long draft must leave below it.
_COLUMNS, _ROWS_BELOW = 3, 12
_Row = list[Option[Any]]


class BuildScreen(Page):
    """The rule builder, where the arrows move a pointer over the draft's parts, the pack's rows and the list."""

    def __init__(self, prompt: Build[Any]) -> None:
        self.prompt, self.question = prompt, prompt.question
        self.typed = Field(self.question.words if self.question else "", limit=500)
        self.field = self.typed if self.question else None
        self.parts = [each for each in prompt.options if each.group == "part"]
        self.feedback, self.text = prompt.feedback(), Text()
        self.pointer: Option[Any]
        self._offer([each for each in prompt.options if each.group != "part"])

    def key(self, key: str) -> None:
        if self.text.key(key):
            return
        if key == "enter" and self.typed.text and self.pointer is way_out(self.listed):
            self.finish(Typed(self.typed.text))
        elif key == "enter":
            self._choose(self.pointer)
        elif key == "escape" and (leave := way_out(self.listed)):
            self._choose(leave)
        elif key in ("tab", "s-tab"):
            places = [place for place, part in enumerate(self.parts) if part is self.pointer]
            start = (
                places or [place for place, part in enumerate(self.parts) if part.chosen] or [-(key == "tab")]
            )[0]
            self.pointer = self.parts[(start + (1 if key == "tab" else -1)) % len(self.parts)]
        elif key in ("up", "down") or (key in ("left", "right") and not self.typed.text):
            self._move(key)
        elif self.question and self.typed.key(key):
            self._offer(self.question.search(self.typed.text.strip()))
        elif key.isdecimal() and 0 < int(key) <= len(self.listed):
            self.pointer = self.listed[int(key) - 1]

    def paste(self, text: str) -> None:
        if self.question:
            self.typed.insert(text)
            self._offer(self.question.search(self.typed.text.strip()))

    def tick(self, seconds: float) -> bool:
        before, self.feedback = self.feedback, self.prompt.feedback()
        return before != self.feedback

    def rows_wanted(self, columns: int) -> int:
        return _ROWS_WANTED

    def draw(self, canvas: Canvas) -> None:
        keys = "[Arrows] move   [Enter] pick   [Tab] a part of the rule   [Esc] back"
        canvas.frame(self.prompt.title, keys)
        top = self._draw_prose(canvas, 3, canvas.height - 2 - _ROWS_BELOW) + 1
        columns, (first, *examples) = canvas.width - 5, self.feedback.lines or [""]
        complaint = [[(style.WARNING, part)] for part in wrapped(self.prompt.complaint, columns) if part]
        status = complaint or [[(_TONES[self.feedback.tone], part)] for part in wrapped(first, columns)]
        if self.question:
            for y, row in enumerate(status[:3], canvas.height - 2 - len(status[:3])):
                canvas.spans(3, y, row)
            self._draw_question(canvas, top, canvas.height - 2 - len(status[:3]))
            return
        notes = text_rows(self.prompt.lines, columns, partial(with_suits, look=style.DIM))
        bottom = canvas.height - 2 - len(self._list_rows())
        self.text.draw(canvas, [*status, *notes, *text_rows(examples, columns)], top, bottom - 1 - top)
        for y, options in enumerate(self._list_rows(), bottom):
            for place, option in enumerate(options):
                room = (canvas.width - 2) // _COLUMNS
                self._draw_option(canvas, 1 + place * room, y, option, room - 1)

    def _offer(self, options: Sequence[Option[Any]]) -> None:
        self.listed = [each for each in options if not each.group]
        traits = [each for each in options if each.group]
        self.pack = [[*row] for _, row in groupby(traits, lambda trait: _PACK_ROWS[trait.group])]
        has_cards = any(trait.chosen for trait in traits)
        self.pointer = traits[0] if traits and not has_cards else self.listed[0]

    def _choose(self, option: Option[Any]) -> None:
        self.finish(Typed("", option.value))

    def _list_rows(self) -> list[_Row]:
        across = 1 if self.question else _COLUMNS
        return [self.listed[start : start + across] for start in range(0, len(self.listed), across)]

    def _move(self, key: str) -> None:
        rows = [self.parts, *self.pack, *self._list_rows()]
        y, x = next(
            (y, x) for y, row in enumerate(rows) for x, each in enumerate(row) if each is self.pointer
        )
        if key in ("left", "right"):
            self.pointer = rows[y][(x + (1 if key == "right" else -1)) % len(rows[y])]
        else:
            row = rows[(y + (1 if key == "down" else -1)) % len(rows)]
            self.pointer = row[min(x, len(row) - 1)]

    def _draw_prose(self, canvas: Canvas, top: int, bottom: int) -> int:
        """Draw the draft, wrapped at words and slid to keep the part in sight. Returns the row below it."""
        rows: list[list[tuple[Span, Option[Any] | None]]] = []
        room, in_sight = canvas.width - 6, 0
        for line in self.prompt.prose:
            rows.append([])
            for text, part, blank in line:
                is_pointed_at = part is self.pointer or (
                    part and part.chosen and self.pointer.group != "part"
                )
                look = (
                    style.CHOSEN if is_pointed_at else style.WARNING if blank else style.KEY if part else ""
                )
                for word in re.findall(r"\S+\s*|\s+", f"[{text}]" if part else text):
                    if rows[-1] and sum(width(span[1]) for span, _ in rows[-1]) + width(word.rstrip()) > room:
                        rows.append([])
                    rows[-1].append(((look, word), part))
                    in_sight = len(rows) if is_pointed_at else in_sight
        first = max(in_sight - (bottom - top), 0)
        shown = rows[first : first + bottom - top]
        for y, row in enumerate(shown, top):
            x = 3
            for span, part in row:
                x, start = canvas.spans(x, y, [span]), x
                if part:
                    canvas.on_click(start, y, x - start, 1, partial(self._choose, part))
        if len(shown) < len(rows):
            canvas.right(top + len(shown), [(style.WARNING, "more: Tab")])
        return top + len(shown)

    def _draw_question(self, canvas: Canvas, top: int, bottom: int) -> None:
        assert self.question
        x = canvas.spans(3, top, [(style.BOLD, self.question.text), (style.KEY, "  > ")])
        self.typed.draw(canvas, x, top, canvas.width - x - 2, self.question.hint)
        top += 1 if self.pack else 2
        for row in self.pack:
            top += self._draw_traits(canvas, top, row)
        places = [place for place, option in enumerate(self.listed) if option is self.pointer]
        first = max(sum(places) + 1 - (bottom - top), 0)
        for y, option in enumerate(self.listed[first : first + bottom - top], top):
            self._draw_option(canvas, 2, y, option, canvas.width - 7)
        if first + bottom - top < len(self.listed):
            canvas.right(bottom - 1, [(style.WARNING, "↓")])

    def _draw_traits(self, canvas: Canvas, y: int, traits: _Row) -> int:
        """Draw a row of the pack: ranks as small cards, and the rest as tiles. Returns its height."""
        x, height = 3, 3 if traits[0].group == "rank" else 1
        for trait in traits:
            face, ink = _FACES.get(trait.label, trait.label), style.CARD[_INKS.get(trait.label, "spades")]
            ink = style.CHOSEN if trait is self.pointer else ink
            if height == 1:
                columns = canvas.write(x, y, f"{'✓' if trait.chosen else ' '}{face} ", ink) - x
            else:
                columns = 4
                canvas.box(x, y, columns, height, style.CHOSEN_EDGE if trait.chosen else style.CARD_EDGE)
                canvas.write(x + 1, y + 1, padded(face, 2), ink)
                canvas.write(x + 1, y + 2, "✓" * trait.chosen, style.CHOSEN_EDGE)
            canvas.on_click(x, y, columns, height, partial(self._choose, trait))
            x += columns + 1
        return height

    def _draw_option(self, canvas: Canvas, x: int, y: int, option: Option[Any], room: int) -> None:
        is_pointed_at = option is self.pointer
        number = "" if self.question else f"{[id(each) for each in self.listed].index(id(option)) + 1} "
        label = clipped(f" {option.label}{' ✓' * option.chosen} ", room - 1 - len(number))
        marker = (style.KEY, f"{'▸' if is_pointed_at else ' '}{number}")
        canvas.spans(x, y, [marker, *([(style.CHOSEN, label)] if is_pointed_at else with_suits(label))])
        canvas.on_click(x, y, room, 1, partial(self._choose, option))
