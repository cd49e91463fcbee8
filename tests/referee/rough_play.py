"""Tables of players who get things right, wrong, and very wrong."""

from contextlib import suppress
from functools import cache

from mao import MaoError, Match, Refused
from mao.core.cards import PACK
from mao.core.moves import written
from mao.core.table import Stage
from mao.games import built_in_games
from mao.games.loading import GameSpec
from mao.referee.advice import Advice

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
WORDS = (
    *("hi", "hearts", "clubs", "nine of spades", "kings", "red", "3", "Bo", "Ann", "mao", "mau", "last card"),
    *(
        "*wave*",
        "abracadabra",
        "gotcha",
        "damn",
        "why?",
        "bad call",
        "have a very nice day",
        "that's the badger",
    ),
    *("point of order", "end point of order", "end point of order", "cards up", "carry on"),
)
VERBS = ("draw", "draw", "pass", "look", "look left", "wait", "call Ann", "call Bo", "call Cy", '"')


# A stranger's rules are Mao's, with other cards in the roles.
GAMES = [name for name in built_in_games() if name != "mao-stranger"]


@cache
def spec(name):
    return GameSpec.read(name)


def random_game(chance, names=None):
    """Any game, with about a third of its settings changed."""
    while True:
        chosen = spec(chance.choice(names or GAMES))
        knobs = [knob for knob in chosen.knobs(chosen.choices({})) if chance.random() < 0.35]
        with suppress(MaoError):
            return chosen.game({knob.key: chance.choice(knob.values) for knob in knobs})


def random_match(chance, game):
    while True:
        with suppress(MaoError):
            return Match(game, NAMES[: chance.randint(2, len(NAMES))], seed=chance.getrandbits(32))


def right_moves(match, seat, chance):
    """Each play, draw or pass that would stand, as a function that puts it into words."""
    advice = Advice(match.current, seat)

    def playing(cards):
        return lambda: advice.play(cards, lambda _, options: chance.choice(options), join_race=True)

    plays = [playing(cards) for cards in (*zip(advice.playable()), *advice.groups())]
    return plays + [advice.draw] * advice.may_draw() + [advice.pass_] * advice.may_pass()


def rough_line(match, chance):
    table = match.current.table
    if table.point_of_order is not None and chance.random() < 0.4:
        return chance.choice(match.names), "end point of order, cards up, carry on"
    if table.stage is Stage.DEAL and chance.random() < 0.3:
        return match.names[table.dealer], chance.choice(("look", "look right"))
    if table.laid and chance.random() < 0.6 and (moves := right_moves(match, table.turn, chance)):
        return match.names[table.turn], written(chance.choice(moves)(), match.names)
    seat = chance.choice((table.turn, chance.randrange(len(match.names))))
    one, other = (chance.choice(table.hands[seat] or PACK).code for _ in range(2))
    start = chance.choice((one, one, f"{one}+{other}", f"give {one}", chance.choice(PACK).code, *VERBS))
    return match.names[seat], " ".join((start, *chance.sample(WORDS, chance.choice((0, 0, 1, 3)))))


def make(match, name, line):
    """The events of a line, or None if it is refused. Cards must be conserved, and a refusal change nothing."""
    before = match.current.table.copy(), match.standing, len(match.log)
    try:
        events = match.move(name, line)
    except Refused:
        assert (match.current.table, match.standing, len(match.log)) == before, line
        return None
    assert match.current.table.all_cards() == before[0].all_cards(), line
    return events


def rough_play(match, chance, lines):
    """Yields each line and what came of it, dealing again as hands end."""
    for _ in range(lines):
        if match.between_hands:
            if match.champion:
                return
            match.deal()
            assert match.current.table.all_cards() == sorted(match.game.settings.deck())
        name, line = rough_line(match, chance)
        yield name, line, make(match, name, line)
