"""The move being put together, from typing and from cards picked with the arrows or the mouse."""

from collections.abc import Sequence

from mao.cards import Card, shown
from mao.console.field import Field
from mao.console.panes.hand import Slot
from mao.moves import LEFT, Move, Verb
from mao.narration import quoted

DRAW, PASS, CALL = "Draw", "Pass", "Call"


class Line:
    def __init__(self) -> None:
        self.field = Field()
        # The slot that the arrows are on, and the cards already raised to be played before it.
        self.pointer: int | None = None
        self.raised: list[int] = []
        self.begun = False

    def clear(self) -> None:
        self.field.clear()
        self.pointer, self.raised, self.begun = None, [], False

    @property
    def chosen(self) -> list[int]:
        return [
            *self.raised,
            *([] if self.pointer is None or self.pointer in self.raised else [self.pointer]),
        ]

    def key(self, key: str, slots: Sequence[Slot]) -> None:
        picking = slots and (self.pointer is not None or not self.field.text)
        if picking and key in ("left", "right"):
            step = 1 if key == "right" else -1
            self.pointer = ((-(step > 0) if self.pointer is None else self.pointer) + step) % len(slots)
        elif picking and key == "up" and self.pointer is not None and isinstance(slots[self.pointer], Card):
            self.raised = self.chosen
        elif picking and key == "down":
            self.pointer, self.raised = self.pointer if self.raised else None, []
        elif not self.field.key(key):
            return
        self.begun = bool(self.field.text or self.chosen)

    def picked(self, slots: Sequence[Slot], *, giving: bool) -> str:
        """The start of a line that would do what has been picked."""
        picks = [slots[place] for place in self.chosen if place < len(slots)]
        if picks and isinstance(picks[-1], str):
            return picks[-1].lower()
        codes = "+".join(pick.code.lower() for pick in picks if isinstance(pick, Card))
        return f"{'give' if giving else 'play'} {codes}" if codes else ""


def preview(move: Move, names: Sequence[str], *, secret: bool) -> str:
    """How a line will be read. Never whether it is right."""
    match move.verb:
        case Verb.COMMAND:
            return f"/{move.words} · outside the game"
        case Verb.WAIT:
            return "let the clock run out"
        case Verb.LOOK:
            return "look at your cards" + (
                f" · play goes {'left' if move.target == LEFT else 'right'}" * bool(move.target)
            )
        case Verb.SAY:
            return f"say {quoted(move.words)}"
        case Verb.CALL if move.target is not None:
            deed = f"call {names[move.target]}"
        case _:
            deed = f"{move.verb} {shown(move.cards, '+')}".strip()
    if move.words:
        return f"{deed} · say {quoted(move.words)}"
    return f"{deed} · say nothing" if secret else deed
