"""Tables of bots, with or without a person who does everything wrong."""

from contextlib import suppress

from mao import Match, Refused, load_game
from mao.bots import KINDS, Roster, play_hand
from mao.core.events import Penalised
from mao.core.moves import Move, Verb
from mao.games.library import library_names, read_rules
from tests.referee.rough_play import NAMES, random_game, random_match, rough_line

WAIT = Move(Verb.WAIT)


def seated(kinds, *rules, game="mao", seed=0, **settings):
    """A kind of None is a person."""
    match = Match(load_game(game, settings), NAMES[: len(kinds)], seed=seed)
    for rule in rules:
        match.add_rule(*([rule] if isinstance(rule, str) else rule))
    return match, Roster(match, {seat: kind for seat, kind in enumerate(kinds) if kind})


def penalties_in(match, roster, hands):
    found = []
    for _ in range(hands):
        play_hand(match, roster)
        found += [event for event in match.log if type(event) is Penalised]
    return found


def motley_table(chance):
    """Any game, settings and bots, under some of the library's rules. The first seat may be a person's."""
    match = random_match(chance, random_game(chance))
    for name in chance.sample(library_names(), chance.randint(0, 2)):
        for text in read_rules(name, match.game):
            match.add_rule(text, chance.randrange(len(match.names)))
    seats = range(chance.random() < 0.6, len(match.names))
    return match, Roster(match, {seat: chance.choice([*KINDS, "novice", "regular"]) for seat in seats})


def step(match, roster, chance):
    """One beat at the table. A bot's move that is refused raises `Refused`."""
    if match.between_hands:
        roster.hand_over()
        match.deal()
    elif 0 not in roster.kinds and chance.random() < 0.3:
        with suppress(Refused):
            if chance.random() < 0.1:
                match.undo()
            else:
                match.move(match.names[0], rough_line(match, chance)[1])
    else:
        match.judge(*roster.next_move() or (None, WAIT))
