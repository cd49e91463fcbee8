"""All that has been tried in a puzzle, with the referee's verdicts."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from mao.core.cards import Card, shown
from mao.core.moves import Verb
from mao.puzzles.puzzle import puzzle_game
from mao.trials.sameness.sandbox import Sandbox
from mao.trials.sameness.seeing import Seen
from mao.trials.sameness.steps import SEATS, USUAL_SEATS, NewPile, Step
from mao.trials.sameness.telling import circumstances, what_was_done
from rules_dsl.errors import listed


class Source(StrEnum):
    SHOWN = "shown"
    OWN = "own"
    COUNTER_EXAMPLE = "counter-example"


class Row(NamedTuple):
    source: Source
    seen: Seen
    # Moves are numbered from 1. A new pile takes the number of the move before it.
    number: int
    # What became of the order of play, if it didn't just go on.
    upset: str

    @property
    def is_a_move(self) -> bool:
        return isinstance(self.seen.step, Step)

    @property
    def surprising(self) -> bool:
        """Whether the hidden rule has shown itself."""
        return bool(self.upset or self._against_the_usual or self._notes)

    @property
    def deed(self) -> str:
        seen, step = self.seen, self.seen.step
        if isinstance(step, Step) and step.verb is Verb.PLAY and not (step.words or circumstances(step)):
            return f"{SEATS[seen.seat]} {shown(step.cards, '+'):>3} on {seen.on}"
        return what_was_done(seen)

    @property
    def verdict(self) -> str:
        parts = [*filter(None, (self._ruling, *self._notes, self.upset))]
        return "; ".join(parts) or ("allowed" if self.is_a_move else "")

    @property
    def next_up(self) -> str:
        return SEATS[self.seen.turns[0]] if self.seen.turns else ""

    def __str__(self) -> str:
        if not self.is_a_move:
            return f"{self.deed}{': ' if self.verdict else ''}{self.verdict}."
        following = f" Next: {self.next_up}." if self.next_up else ""
        return f"{self.number}. {' '.join(self.deed.split())}: {self.verdict}.{following}"

    @property
    def _ruling(self) -> str:
        step, stood = self.seen.step, self.seen.stood
        if self._against_the_usual:
            return "allowed, against the usual rule" if stood else "not allowed, though it usually is"
        if stood or isinstance(step, NewPile):
            return ""
        return "out of turn" if step.seats_on else "no match" if step.cards else "not allowed"

    @property
    def _against_the_usual(self) -> bool:
        step, on = self.seen.step, self.seen.on
        if isinstance(step, NewPile) or step.verb not in (Verb.PLAY, Verb.DRAW) or not on:
            return False
        matches = all(card.suit == on.suit or card.value == on.value for card in step.cards)
        return self.seen.stood != (matches and len(step.cards) < 2 and not step.seats_on)

    @property
    def _notes(self) -> list[str]:
        """Without the penalty for a move that never is allowed, and without the mover's name."""
        notes = list(self.seen.notes.values())
        step = self.seen.step
        if isinstance(step, Step) and (
            step.verb is Verb.WAIT or (not self.seen.stood and (step.seats_on or not step.cards))
        ):
            del notes[:1]
        return [note.removeprefix(f"{SEATS[self.seen.seat]} ") for note in notes]


class Evidence:
    def __init__(self, rule: str) -> None:
        self.rows: list[Row] = []
        self._sandbox = Sandbox(puzzle_game(), rule)

    @property
    def top(self) -> Card:
        return self._sandbox.table.pile[-1]

    @property
    def turn(self) -> int:
        return self._sandbox.table.turn

    @property
    def runs_backwards(self) -> bool:
        return self._sandbox.table.direction < 0

    @property
    def is_open(self) -> bool:
        """Whether there is a hand to play on in."""
        return bool(self.rows and self.rows[-1].seen.turns)

    def add(self, step: NewPile | Step, source: Source) -> None:
        seen, number, upset = self._sandbox.take(step), self.rows[-1].number if self.rows else 0, ""
        if isinstance(step, Step):
            before, number = self.rows[-1].seen.turns, number + 1
            ends_a_turn = seen.stood and step.verb is not Verb.SAY
            as_expected = seen.turns[:-1] == before[1:] or (seen.turns == before and not ends_a_turn)
            upset = "" if as_expected or not seen.turns else _upset(seen.seat, before, seen.turns)
        self.rows.append(Row(source, seen, number, upset))


def _upset(mover: int, before: Sequence[int], after: Sequence[int]) -> str:
    """The simplest account of it, which needn't be the rule's."""
    steps = {(later - earlier) % USUAL_SEATS for earlier, later in pairwise(after)}
    if steps not in ({1}, {USUAL_SEATS - 1}):
        return f"the order becomes {', '.join(SEATS[seat] for seat in after[:USUAL_SEATS])}"
    [step] = steps
    round_the_table = [(mover + step * place) % USUAL_SEATS for place in range(1, USUAL_SEATS + 1)]
    skipped = [SEATS[seat] for seat in round_the_table[: round_the_table.index(after[0])]]
    parts = ["play reverses"] if step != (before[1] - before[0]) % USUAL_SEATS else []
    if after[0] == mover:
        parts.append("goes again")
    elif skipped:
        parts.append(f"{listed(skipped, 'and')} {'is' if len(skipped) == 1 else 'are'} skipped")
    return "; ".join(parts)
