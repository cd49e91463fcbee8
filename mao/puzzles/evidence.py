"""All that has been tried in a puzzle, with the referee's verdicts."""

from enum import StrEnum
from typing import NamedTuple

from mao.core.cards import Card, shown
from mao.core.moves import Verb
from mao.puzzles.puzzle import puzzle_game
from mao.trials.describe import circumstances, describe_move, describe_turn_order
from mao.trials.observation import Observation
from mao.trials.sandbox import Sandbox
from mao.trials.scenario import SEAT_NAMES, USUAL_SEATS, NewPile, Step


class Source(StrEnum):
    """Where a row of evidence came from: the puzzle's opening plays, the solver, or a counter-example."""

    SHOWN = "shown"
    OWN = "own"
    COUNTER_EXAMPLE = "counter-example"


class Row(NamedTuple):
    """One line of a puzzle's evidence: a move or a new pile, and what came of it."""

    source: Source
    observation: Observation
    # Moves are numbered from 1. A new pile takes the number of the move before it.
    number: int
    # What became of the order of play, if it didn't just go on.
    turn_change: str

    @property
    def is_a_move(self) -> bool:
        """Whether this is a move, and not a new pile."""
        return isinstance(self.observation.step, Step)

    @property
    def surprising(self) -> bool:
        """Whether the hidden rule has shown itself."""
        return bool(self.turn_change or self._against_the_usual or self._notes)

    @property
    def deed(self) -> str:
        """What was done, in a few words."""
        observation, step = self.observation, self.observation.step
        if isinstance(step, Step) and step.verb is Verb.PLAY and not (step.words or circumstances(step)):
            return f"{SEAT_NAMES[observation.seat]} {shown(step.cards, '+'):>3} on {observation.on}"
        return describe_move(observation)

    @property
    def verdict(self) -> str:
        """What the referee made of it, in words."""
        parts = [*filter(None, (self._ruling, *self._notes, self.turn_change))]
        return "; ".join(parts) or ("allowed" if self.is_a_move else "")

    @property
    def next_up(self) -> str:
        """The name of whoever plays next, or nothing once the hand is over."""
        return SEAT_NAMES[self.observation.turns[0]] if self.observation.turns else ""

    def __str__(self) -> str:
        if not self.is_a_move:
            return f"{self.deed}{': ' if self.verdict else ''}{self.verdict}."
        following = f" Next: {self.next_up}." if self.next_up else ""
        return f"{self.number}. {' '.join(self.deed.split())}: {self.verdict}.{following}"

    @property
    def _ruling(self) -> str:
        step, stood = self.observation.step, self.observation.stood
        if self._against_the_usual:
            return "allowed, against the usual rule" if stood else "not allowed, though it usually is"
        if stood or isinstance(step, NewPile):
            return ""
        return "out of turn" if step.seats_on else "no match" if step.cards else "not allowed"

    @property
    def _against_the_usual(self) -> bool:
        """Whether the move stood when matching alone would forbid it, or the other way round."""
        step, on = self.observation.step, self.observation.on
        if isinstance(step, NewPile) or step.verb not in (Verb.PLAY, Verb.DRAW) or not on:
            return False
        matches = all(card.suit == on.suit or card.value == on.value for card in step.cards)
        return self.observation.stood != (matches and len(step.cards) < 2 and not step.seats_on)

    @property
    def _notes(self) -> list[str]:
        """What followed, less the mover's name and the penalty for a move that never is allowed."""
        notes = list(self.observation.notes.values())
        step = self.observation.step
        if isinstance(step, Step) and (
            step.verb is Verb.WAIT or (not self.observation.stood and (step.seats_on or not step.cards))
        ):
            del notes[:1]
        return [note.removeprefix(f"{SEAT_NAMES[self.observation.seat]} ") for note in notes]


class Evidence:
    """The moves tried in a puzzle so far, and the sandbox that judges the next."""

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
        return bool(self.rows and self.rows[-1].observation.turns)

    def add(self, step: NewPile | Step, source: Source) -> None:
        """Run a step under the hidden rule, and add its row."""
        observation, number, turn_change = (
            self._sandbox.step(step),
            self.rows[-1].number if self.rows else 0,
            "",
        )
        if isinstance(step, Step):
            before, number = self.rows[-1].observation.turns, number + 1
            ends_a_turn = observation.stood and step.verb is not Verb.SAY
            as_expected = observation.turns[:-1] == before[1:] or (
                observation.turns == before and not ends_a_turn
            )
            turn_change = (
                ""
                if as_expected or not observation.turns
                else describe_turn_order(observation.seat, before, observation.turns, USUAL_SEATS)
            )
        self.rows.append(Row(source, observation, number, turn_change))
