"""A match: hand after hand, with scores and the rules that are added between them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from mao.core.events import Dealt, Event, HandOver, NewTop, TakenBack
from mao.core.moves import COMMAND, LOOK, WAIT, Move
from mao.core.names import checked_names, seat_of
from mao.core.table import OVER, Table
from mao.core.text import excerpt
from mao.errors import MaoError, Refused
from mao.games import Game
from mao.games.game import MOST_ADDED_RULES
from mao.match import scoring
from mao.match.view import View, view_of
from mao.referee import Referee
from mao.referee.moves.opening import deal
from mao.rulebook import Rulebook
from rules_dsl import syntax_errors
from rules_dsl.errors import did_you_mean, listed
from rules_dsl.tree import Place


class Standing(NamedTuple):
    """The scores by seat, the seats still in the match, and its winner if it has one."""

    scores: tuple[int, ...]
    seats: tuple[int, ...]
    champion: int | None = None


class Match:
    """A game played hand after hand, with scores.

    The first name deals first. The same seed and moves give the same match.
    """

    def __init__(
        self, game: Game, names: Iterable[str], *, seed: int = 0, standing: Standing | None = None
    ) -> None:
        """Start a match, or go on from a `standing`, where some of the names may have left the table."""
        self.game = game = game if game.lots_are_drawn else game.for_seed(seed)
        names = tuple(names)
        if standing is None:
            game.check_seats(len(names))
        self.names = checked_names(names)
        self.seed = seed
        self.rules = Rulebook(game)
        self.standing = standing or Standing((0,) * len(self.names), tuple(range(len(self.names))))
        # None until the first deal; after that, the hand in progress or the last one played.
        self.referee: Referee | None = None
        # This hand's events.
        self.log: list[Event] = []
        self.before_last_move: tuple[Table, Standing] | None = None
        # Kept off the table, which is copied and saved at every move.
        self.caught_before = Counter[tuple[int, int]]()

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self.names, self.standing.scores, strict=True))

    @property
    def champion(self) -> str | None:
        """The name of the match's winner, or None while it goes on."""
        return None if self.standing.champion is None else self.names[self.standing.champion]

    @property
    def between_hands(self) -> bool:
        return self.referee is None or self.referee.table.stage is OVER

    @property
    def hands_dealt(self) -> int:
        return self.referee.table.number if self.referee else 0

    @property
    def caught(self) -> Counter[tuple[int, int]]:
        """How often each added rule has caught each seat, in the whole match."""
        return self.caught_before + Counter(self.referee.table.caught if self.referee else {})

    @property
    def next_dealer(self) -> int:
        """The seat that deals next: one to the left of the last dealer."""
        last = self.referee.table.dealer if self.referee else -1
        return next((seat for seat in self.standing.seats if seat > last), self.standing.seats[0])

    def add_rule(self, text: str, author: int | None = None) -> None:
        """Seal a secret rule, in force from the next deal. Raises `RuleError` or `MaoError`."""
        if len(self.rules.added) >= MOST_ADDED_RULES:
            raise MaoError(f"There are too many rules in force. The limit is {MOST_ADDED_RULES}.")
        rules = self.rules.with_rule(text, author)
        if not self.game.rules_of(rules.added[-1]):
            raise syntax_errors.empty_rule(Place())
        self.rules, self.before_last_move = rules, None

    def deal(self) -> list[Event]:
        """Start the next hand."""
        if not self.between_hands:
            raise Refused("This hand is not over.")
        seats, number = self.standing.seats, self.hands_dealt + 1
        table = deal(self.game.settings, self.names, seats, self.seed, number, self.next_dealer)
        if self.referee:
            last = self.referee.table
            table.lasting, table.misses = last.lasting, last.misses
            self.caught_before.update(last.caught)
        return self.start_hand(Referee(self.rules, table))

    def start_hand(self, referee: Referee) -> list[Event]:
        """Start a hand whose cards have been dealt."""
        self.referee, self.before_last_move, table = referee, None, referee.table
        dealt = Dealt(table.number, table.dealer, self.standing.seats, self.game.settings.hand_size)
        self.log = [dealt, *referee.open()]
        return self.log.copy()

    def move(self, name: str | None, line: str) -> list[Event]:
        """Judge a line as a player would type it. Only `wait` needs no name. Raises `Refused`."""
        seat = self.seat_of(name) if name else None
        return self.judge(seat, self.read(seat, line))

    def view(self, name: str | None = None) -> View:
        """Return what the named player may know, or with no name, what an onlooker may."""
        return self.view_from(self.seat_of(name) if name else None)

    def seat_of(self, name: str) -> int:
        """Find a player's seat by name. Raises `Refused` if nobody has it."""
        seat = seat_of(name, self.names)
        if seat is None:
            hint = did_you_mean(name, self.names) or f"The players are {listed(self.names, 'and')}."
            raise Refused(f"Nobody here is called '{excerpt(name)}'. {hint}")
        return seat

    def view_from(self, seat: int | None) -> View:
        """Return what a seat may know, or with None, what an onlooker may."""
        return view_of(self.current, seat, self.log)

    def read(self, seat: int | None, line: str) -> Move:
        """Parse a typed line into a move, without making it. Raises `Refused`."""
        move = self.current.read(self.standing.seats[0] if seat is None else seat, line)
        if seat is None and move.verb not in (WAIT, COMMAND):
            raise Refused(f"Say whose move it is, as in '{self.names[0]}: draw'.")
        return move

    def judge(self, seat: int | None, move: Move, *, may_undo: bool = True) -> list[Event]:
        """Make a move, and return its events. `may_undo=False` saves copying the table. Raises `Refused`."""
        referee = self.current
        before = (referee.table.copy(), self.standing) if may_undo else None
        events = referee.judge(seat, move)
        # Looking at your cards is not the move that a table means to take back.
        if move.verb is not LOOK:
            self.before_last_move = before
        elif len(events) > 1:
            self.before_last_move = None
        return self._logged(events)

    def undo(self) -> list[Event]:
        """Take back one move."""
        if not self.before_last_move:
            raise Refused("There is no move to take back.")
        (table, self.standing), self.before_last_move = self.before_last_move, None
        self.current.judging.table = table
        events: list[Event] = [TakenBack()]
        return self._logged(events + [NewTop(card) for card in table.pile[-1:]])

    def forgive(self) -> list[Event]:
        """Take back the last penalty."""
        events = self.current.forgive()
        self.before_last_move = None
        return self._logged(events)

    def abandon_hand(self, winner: int | None = None) -> list[Event]:
        """End the hand with no winner, or give it to a seat."""
        if self.between_hands:
            raise Refused("This hand is over.")
        self.before_last_move = None
        return self._logged(self.current.abandon(winner))

    @property
    def current(self) -> Referee:
        """The referee of the hand in progress, or of the last one. Raises `Refused` before the first deal."""
        if self.referee is None:
            raise Refused("No hand has been dealt yet.")
        return self.referee

    def _logged(self, events: list[Event]) -> list[Event]:
        """Add events to the log and return them, scoring the hand if they end it."""
        self.log += events
        if events and isinstance(events[-1], HandOver):
            self._score(self.current.table)
        return events

    def _score(self, table: Table) -> None:
        settings, before = self.game.settings, self.standing
        scores = tuple(map(sum, zip(before.scores, scoring.points(table, settings), strict=True)))
        seats = tuple(scoring.still_in(before.seats, scores, settings))
        self.standing = Standing(scores, seats, scoring.champion(seats, scores, settings, table.number))
