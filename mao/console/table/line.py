"""The move being put together, from typing and from cards picked with the arrows or the mouse."""

from collections.abc import Sequence

from mao.console.field import Field
from mao.console.panes.hand import Button, Slot
from mao.core.cards import Card, shown
from mao.core.moves import LEFT, Move, Verb
from mao.evening.live.phrases import Completion
from mao.match.narration import quoted


class Line:
    """The input line: typed text, and the cards or button picked to go with it."""

    def __init__(self) -> None:
        self.field = Field()
        self.slots: Sequence[Slot] = ()
        # The slot that the arrows are on, and the cards already raised to be played before it.
        self.pointer: int | None = None
        self.raised: list[int] = []
        self.begun = False
        # Whether the Mau button is down.
        self.says_mau = False
        # Straight after a completion, the others that it could have been, and then itself.
        self.alternatives: list[Completion] = []

    def clear(self) -> None:
        self.field.clear()
        self.pointer, self.raised, self.begun = None, [], False
        self.says_mau, self.alternatives = False, []

    def retype(self, text: str) -> None:
        """Replace the typed text."""
        self.field.clear()
        self.field.insert(text)
        self.begun = bool(text or self.chosen)

    def complete(self, completions: list[Completion], place: int = 0) -> None:
        """Apply one completion, and keep the others for the next Tab."""
        self.retype(completions[place].line)
        self.alternatives = [*completions[place + 1 :], *completions[: place + 1]] if completions[1:] else []

    @property
    def chosen(self) -> list[int]:
        """The indices of the picked slots: those raised, and then the one that the arrows are on."""
        return [*dict.fromkeys([*self.raised, *([] if self.pointer is None else [self.pointer])])]

    @property
    def button(self) -> Verb | None:
        """The verb of the button that the arrows are on, if they are on one."""
        slot = None if self.pointer is None else self.slots[self.pointer]
        return slot.verb if isinstance(slot, Button) else None

    def offer(self, slots: Sequence[Slot]) -> None:
        """Set the slots to pick from, following the picked card if it has moved."""
        if slots != self.slots:
            picked = self.slots[self.pointer] if self.begun and self.pointer is not None else None
            self.pointer, self.raised = slots.index(picked) if picked and picked in slots else None, []
            self.slots = slots

    def key(self, key: str) -> None:
        picking = self.slots and (self.pointer is not None or not self.field.text)
        if picking and key in ("left", "right"):
            step = 1 if key == "right" else -1
            start = self.pointer if self.pointer is not None else -1 if step > 0 else 0
            self.pointer = (start + step) % len(self.slots)
        elif picking and key == "up" and self.pointer is not None and not self.button:
            self.raised = self.chosen
        elif picking and key == "down":
            self.pointer, self.raised = self.pointer if self.raised else None, []
        elif not self.field.key(key):
            return
        self.begun, self.alternatives = bool(self.field.text or self.chosen), []

    def picked(self, *, giving: bool) -> Move | None:
        """Return the move that the picked cards or button make, if any."""
        if self.button:
            return Move(self.button)
        cards = tuple(slot for place in self.chosen if isinstance(slot := self.slots[place], Card))
        return Move(Verb.GIVE if giving else Verb.PLAY, cards) if cards else None


def preview(move: Move, names: Sequence[str], *, secret: bool) -> str:
    """Describe how a move has been read, but never whether it is right."""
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
