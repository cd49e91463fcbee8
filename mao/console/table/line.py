"""The move being put together, from typing and from cards picked with the arrows or the mouse."""

from collections.abc import Sequence

from mao.console.field import Field
from mao.console.panes.hand import Slot
from mao.core.cards import Card, shown
from mao.core.moves import LEFT, Move, Verb
from mao.match.narration import quoted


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
            start = self.pointer if self.pointer is not None else -1 if step > 0 else 0
            self.pointer = (start + step) % len(slots)
        elif picking and key == "up" and self.pointer is not None and isinstance(slots[self.pointer], Card):
            self.raised = self.chosen
        elif picking and key == "down":
            self.pointer, self.raised = self.pointer if self.raised else None, []
        elif not self.field.key(key):
            return
        self.begun = bool(self.field.text or self.chosen)

    def picked(self, slots: Sequence[Slot], *, giving: bool) -> Move | None:
        picks = [slots[place] for place in self.chosen if place < len(slots)]
        if picks and isinstance(picks[-1], Verb):
            return Move(picks[-1])
        cards = tuple(pick for pick in picks if isinstance(pick, Card))
        return Move(Verb.GIVE if giving else Verb.PLAY, cards) if cards else None


def preview(move: Move, names: Sequence[str], *, secret: bool) -> str:
    """How a line will be read. Never whether it is right."""
    match move.verb:
        case Verb.COMMAND:
            return f"/{move.words} · outside the game"
        case Verb.WAIT:
            return "let the clock run out"
        case Verb.LOOK if move.target:
            return f"look at your cards · play goes {'left' if move.target == LEFT else 'right'}"
        case Verb.LOOK:
            return "look at your cards"
        case Verb.SAY:
            return f"say {quoted(move.words)}"
        case Verb.ACCUSE if move.target is not None:
            action = f"call {names[move.target]}"
        case _:
            action = f"{move.verb} {shown(move.cards, '+')}".strip()
    if move.words:
        return f"{action} · say {quoted(move.words)}"
    return f"{action} · say nothing" if secret else action
