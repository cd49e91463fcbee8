"""Plays the hands, and keeps a few numbers from each."""

from collections import Counter
from collections.abc import Iterable, Sequence
from time import perf_counter
from typing import NamedTuple

from mao.bots import Roster, play_hand
from mao.bots.characters import character_named
from mao.bots.kinds import checked_kind
from mao.core.events import Drew, Passed, Penalised, Played
from mao.core.names import STAND_INS
from mao.games import Game
from mao.games.game import MOST_ADDED_RULES
from mao.match import Match
from mao.match.changes import authors_due

# A simulation adds no rules of its own accord, whatever the game would do.
NO_NEW_RULES = {"new_rules": "none", "masquerade": "off"}


class HandResult(NamedTuple):
    """The winner of one simulated hand, with each seat's moves and penalties."""

    winner: int | None
    # By seat: plays, draws and passes, whether or not they stood; and penalty cards.
    moves: list[int]
    penalties: list[int]


class Simulation:
    """A table of bots that plays hand after hand.

    Nobody wins the match or is put out of it. Raises `MaoError` or `RuleError` if it can't be set up.
    """

    def __init__(self, game: Game, seats: Sequence[str], rules: Iterable[str] = (), *, seed: int = 0) -> None:
        """Seat the bots and add the rules. Each seat is a kind of bot, or a named one."""
        named = {seat: character for seat, typed in enumerate(seats) if (character := character_named(typed))}
        self.kinds = [
            named[seat].kind if seat in named else checked_kind(it) for seat, it in enumerate(seats)
        ]
        game.check_seats(len(seats))
        names = [named[seat].name if seat in named else STAND_INS[seat] for seat in range(len(seats))]
        self.match = Match(game, names, seed=seed)
        for text in rules:
            self.match.add_rule(text)
        self.roster = Roster(self.match, dict(enumerate(self.kinds)))
        self.hands: list[HandResult] = []
        # Penalty cards by call, and the time spent playing, as against inventing or counting.
        self.calls = Counter[str]()
        self.seconds = 0.0
        self._level = self.match.standing

    def play_a_hand(self) -> HandResult:
        """Play one more hand, and record its result."""
        match = self.match
        match.standing = self._level
        self._add_rules()
        start = perf_counter()
        winner = play_hand(match, self.roster)
        self.seconds += perf_counter() - start
        hand = HandResult(winner, [0] * len(self.kinds), [0] * len(self.kinds))
        for event in match.log:
            if isinstance(event, Played | Drew | Passed):
                hand.moves[event.seat] += 1
            elif isinstance(event, Penalised):
                hand.penalties[event.seat] += event.cards
                self.calls[event.call] += event.cards
        self.hands.append(hand)
        return hand

    def as_data(self) -> dict[str, object]:
        """Return the results as plain data, for JSON."""
        return {"seconds": self.seconds, "hands": [hand._asdict() for hand in self.hands]}

    def _add_rules(self) -> None:
        match = self.match
        for author in authors_due(match)[: MOST_ADDED_RULES - len(match.rules.added)]:
            # The inventor is slow to load, and most simulations never need it.
            from mao.authoring.invent import mystery_rule

            seed = f"{match.seed} {match.hands_dealt} {len(match.rules.added)}"
            if text := mystery_rule(match.rules, seed):
                match.add_rule(text, author)
