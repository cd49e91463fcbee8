"""Random legal moves under random valid settings, with 2 to 5 players.

python -m tests.referee.legal_play HANDS
"""

import sys
from collections import Counter
from random import Random

from mao.core.events import HandOver, Penalised, Remark
from mao.core.moves import LEFT, Move, Verb
from mao.core.table import Stage
from mao.referee.advice import Advice
from tests.referee.rough_play import random_game, random_match, right_moves

HANDS_A_GAME = 5


def legal_move(match, chance):
    table = match.current.table
    if table.stage is Stage.DEAL:
        return table.dealer, Move(Verb.LOOK, target=LEFT)
    if table.stage is Stage.NAMING:
        return table.dealer, Move(Verb.SAY, words="hearts")
    if table.win_is_open:
        return None, Move(Verb.WAIT)
    if givers := [seat for seat in table.gifts if seat not in table.given]:
        seat = chance.choice(givers)
        return seat, Move(Verb.GIVE, (chance.choice(table.hands[seat]),))
    seat = chance.choice(table.ring)
    if not Advice(match.current, seat).playable():
        seat = table.turn
    moves = right_moves(match, seat, chance)
    assert moves, "The player on turn has no move"
    # Plays come first, and are favoured, or few hands would have a winner.
    return seat, chance.choice(moves[: chance.choice((1, len(moves)))])()


def play_hands(seed):
    """How each of a few hands ended, in one random game."""
    chance = Random(seed)
    game = random_game(chance)
    for _ in range(HANDS_A_GAME):
        match = random_match(chance, game)
        match.deal()
        deck = sorted(game.settings.deck())
        while not match.between_hands:
            events = match.judge(*legal_move(match, chance), may_undo=False)
            assert match.current.table.all_cards() == deck
            assert not match.current.table.uncalled
            assert not any(isinstance(event, Penalised) for event in events), events
        *_, why, end = match.log
        assert isinstance(end, HandOver)
        yield why.text if end.winner is None and isinstance(why, Remark) else "Somebody won."


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]) // HANDS_A_GAME)
    for ending, count in Counter(ending for seed in seeds for ending in play_hands(seed)).most_common():
        print(f"{count:7,}  {ending}")
