"""The records that a save holds, beside the table."""

from dataclasses import dataclass, field
from typing import NamedTuple

from mao.core.cards import Card
from mao.core.events import Event
from mao.core.table import Remembered, Table
from mao.games import Game
from mao.match import Standing


class Setup(NamedTuple):
    """What a match is played with: the game, the players, which of them are bots, and the seed."""

    game: Game
    names: tuple[str, ...]
    # The kind of bot in each seat that has one.
    bots: dict[int, str]
    seed: int


class StoryEntry(NamedTuple):
    """One move or deal in a match's history. The events and the card counts are public; the rest is not."""

    hand: int
    events: list[Event]
    counts: tuple[int, ...]
    seat: int | None = None
    line: str = ""
    # At a deal: how many added rules were in force; the cards as they fell, with the stock last; and what
    # rules remembered from earlier hands.
    rules: int = 0
    dealt: tuple[list[Card], ...] = ()
    remembered: tuple[tuple[str, Remembered], ...] = ()


class Experiments(NamedTuple):
    """What one seat has tried on one wording of an added rule, at the puzzle table."""

    seat: int
    number: int
    rule: str
    cards: int
    # What the table goes on from, as JSON; and what it showed, as lines and as phrases.
    state: str
    lines: list[str]
    heard: list[str]


@dataclass
class Ledger:
    """A match's bookkeeping beyond the scores: rules due, cracks, votes, and who is joining or leaving."""

    # Who has yet to add a rule before the next deal, with None for the referee. None until that is known.
    due: list[int | None] | None = None
    # A masquerade's rules wait here, so that they can be numbered in an order that says nothing.
    sealed: list[tuple[int, str]] = field(default_factory=list)
    # Who has had their try at cracking a rule since the last hand, and each seat and rule that was cracked.
    tried: list[int] = field(default_factory=list)
    cracks: list[tuple[int, int]] = field(default_factory=list)
    # Each seat with each sentence of the game's own that it has stated, and a seat for each theory that it paid for.
    worked_out: list[tuple[int, str]] = field(default_factory=list)
    wrong_theories: list[int] = field(default_factory=list)
    experiments: list[Experiments] = field(default_factory=list)
    # By voter, the seat that they take for each rule's author.
    votes: dict[int, dict[int, int]] = field(default_factory=dict)
    # The points of the latest hands before this one, by hand number.
    points: dict[int, list[int]] = field(default_factory=dict)
    # Each call of the earlier hands, with each added rule that made it.
    calls: list[tuple[str, int]] = field(default_factory=list)

    # Who joins at the next deal, with their kind if they are a bot; who leaves then; and who has left.
    joining: dict[str, str | None] = field(default_factory=dict)
    leaving: list[int] = field(default_factory=list)
    gone: list[int] = field(default_factory=list)
    # For each rule that was mended or repealed: the last hand under its old text, its number, and that text.
    earlier_texts: list[tuple[int, int, str]] = field(default_factory=list)
    # Whether the table has agreed to stop; the setting that ended the match, before the table chose to play on;
    # and how many of the added rules have been revealed.
    finishing: bool = False
    first_goal: dict[str, str] = field(default_factory=dict)
    revealed: int = 0
    # An author's seat, for each time that the rule they are writing has clashed.
    clashes: list[int] = field(default_factory=list)
    # In a rematch: each name, with each rule that they wrote or cracked in an earlier match.
    known_before: list[tuple[str, int]] = field(default_factory=list)
    # A move that was made aloud, with its seat, while the table has yet to say what was said with it.
    unheard: tuple[int, str] | None = None
    # The rules that were repealed in this hand, with effect at once.
    dropped: list[int] = field(default_factory=list)


class Snapshot(NamedTuple):
    """The state of a match after its latest move, from which it is resumed."""

    table: Table | None
    standing: Standing
    before_last_move: tuple[Table, Standing] | None
    ledger: Ledger
    # How many of the added rules bind this table. Later ones wait for the next deal.
    rules_in_force: int
