"""All that has been tried in a puzzle, with the referee's verdicts."""

import re
from enum import StrEnum
from typing import NamedTuple

from mao.core.cards import Card, shown
from mao.core.moves import Verb
from mao.puzzles.puzzle import puzzle_game
from mao.trials.describe import circumstances, describe_move, turn_change
from mao.trials.differential import Contrast, TablePair
from mao.trials.observation import Observation
from mao.trials.sandbox import Sandbox
from mao.trials.scenario import SEAT_NAMES, USUAL_SEATS, NewPile, Step

PHRASE = re.compile(r'["*]([^"*]+)["*]')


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
    # In a line of cards, matching may count for nothing, so no verdict speaks of it.
    in_a_line: bool

    @property
    def is_a_move(self) -> bool:
        """Whether this is a move, and not a new pile."""
        return isinstance(self.observation.step, Step)

    @property
    def cards(self) -> str:
        """The cards that were played or turned up, if any."""
        step = self.observation.step
        return str(step.card) if isinstance(step, NewPile) else shown(step.cards, "+")

    @property
    def is_on_its_twin(self) -> bool:
        """Whether a card was played on the same card from the other pack, which few people think of trying."""
        return self.is_a_move and self.cards == str(self.observation.on)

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
        if self.in_a_line:
            return "" if stood or isinstance(step, NewPile) else "out of turn" if step.seats_on else "refused"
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


class Refuted(NamedTuple):
    """A theory that the evidence already rules out."""

    row: Row
    difference: Contrast


class Place(NamedTuple):
    """A play that joined the main line, or the card that began it, with the plays that were then refused."""

    row: Row
    refused: list[Row]


class Evidence:
    """The moves tried in a puzzle so far, and the sandbox that judges the next."""

    def __init__(self, rule: str, *, as_a_line: bool = False) -> None:
        self.rows: list[Row] = []
        self._sandbox = Sandbox(puzzle_game(), rule)
        self._rule, self._as_a_line = rule, as_a_line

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

    @property
    def heard(self) -> list[str]:
        """The phrases and *gestures* that the verdicts quote."""
        verdicts = " ".join(row.verdict for row in self.rows)
        return [*dict.fromkeys(found[0].strip('"') for found in PHRASE.finditer(verdicts))]

    def add(self, step: NewPile | Step, source: Source) -> None:
        """Run a step under the hidden rule, and add its row."""
        seen, last = self._sandbox.step(step), self.rows[-1] if self.rows else None
        number = (last.number if last else 0) + isinstance(step, Step)
        change = turn_change(last.observation, seen, USUAL_SEATS) if last else ""
        self.rows.append(Row(source, seen, number, change, self._as_a_line))

    def refutation(self, theory: str) -> Refuted | None:
        """Find the first move that a theory gets wrong. Raises `RuleError`."""
        pair = TablePair.of_rules(puzzle_game(), theory, self._rule)
        steps = (Refuted(row, pair.step(row.observation.step)) for row in self.rows)
        return next((each for each in steps if each.difference.differs), None)

    def main_lines(self) -> list[list[Place]]:
        """Lay each pile out as Eleusis does: the cards that stood, each with those that were refused on it."""
        lines: list[list[Place]] = []
        for row in self.rows:
            if not row.is_a_move:
                lines.append([Place(row, [])])
            elif row.cards and row.observation.stood:
                lines[-1].append(Place(row, []))
            elif row.cards:
                lines[-1][-1].refused.append(row)
        return lines
