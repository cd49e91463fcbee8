"""Records some ordinary play once for each game, so that the moves that an invented rule is about are quick to find."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from mao.authoring.fairness.trial_hands import play_hands
from mao.bots.roster import judge_move
from mao.core.moves import Move, Verb
from mao.games import Game, RuleFile
from mao.match import Match
from mao.referee.advice import Advice
from mao.rulebook import Rulebook
from mao.rulebook.clause_index import Clause
from mao.rulebook.context import Context
from mao.trials.rule_under_test import RuleUnderTest
from rules_dsl.words import Occasion

_MOVES = 900


class RecordedPlay(NamedTuple):
    """The moves of some hands under the open rules, each as a rule would see it."""

    hands: int
    plays: list[Context]
    draws: list[Context]
    # For each move, the plays that the open rules barred.
    barred: list[list[Context]]

    @property
    def moves(self) -> int:
        return len(self.plays) + len(self.draws)

    def moves_affected(self, alone: RuleUnderTest) -> list[Context]:
        """Return the moves at which players who don't know the rule would run into it."""
        rules = alone.book_with
        bans = [clause for clause in rules.permits if not clause.gives]
        on_plays = _own_clauses(alone, (*rules.triggers[Occasion.PLAYED], *rules.counts_as, *bans))
        on_draws = _own_clauses(alone, rules.triggers[Occasion.DRAWN])
        return _moves_that_fit(on_plays, self.plays) + _moves_that_fit(on_draws, self.draws)

    def moves_permitted(self, alone: RuleUnderTest) -> list[Context]:
        """Return the barred plays that the rule would allow to somebody who knows it."""
        permits = _own_clauses(alone, (clause for clause in alone.book_with.permits if clause.gives))
        return [play for plays in self.barred for play in _moves_that_fit(permits, plays)[:1]]


def _own_clauses(alone: RuleUnderTest, clauses: Iterable[Clause[Any]]) -> list[Clause[Any]]:
    return [clause for clause in clauses if clause.rule == alone.number]


def _moves_that_fit(clauses: Sequence[Clause[Any]], moves: Sequence[Context]) -> list[Context]:
    return [move for move in moves if any(clause.applies(move) for clause in clauses)]


def recorded_play(alone: RuleUnderTest) -> RecordedPlay:
    """Return the recording for a rule's game, making it if this is the first time."""
    return _recorded(tuple(alone.game.choices.items()), alone.game.files)


@lru_cache(maxsize=8)
def _recorded(choices: tuple[tuple[str, str], ...], files: tuple[RuleFile, ...]) -> RecordedPlay:
    sample = RecordedPlay(0, [], [], [])

    def record(match: Match, seat: int | None, move: Move) -> None:
        if seat is not None and move.verb in (Verb.PLAY, Verb.DRAW):
            table, playable = match.current.table.copy(), Advice(match.current, seat).playable()
            hand = table.hands[seat]
            plays = {card: Context(table, seat, card, table.laid, table.suit, (card,)) for card in hand}
            sample.barred.append([plays[card] for card in plays if card not in playable])
            if move.verb is Verb.PLAY:
                sample.plays.append(plays[move.cards[0]])
            else:
                sample.draws.append(Context.of_top_card(table, seat))
        judge_move(match, seat, move)

    results = play_hands(
        Rulebook(Game("", "", dict(choices), files)), wins=_MOVES, moves=_MOVES, judge=record
    )
    return sample._replace(hands=results.hands)
