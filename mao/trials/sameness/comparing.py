"""The verdict on a theory, and a counter-example that is safe to show."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from mao.core.settings import FEWEST_PLAYERS
from mao.core.speech import words_of
from mao.games import Game
from mao.trials.bench import Bench
from mao.trials.sameness.interests import Interests
from mao.trials.sameness.pairs import Pairs
from mao.trials.sameness.search import Search
from mao.trials.sameness.twins import Difference, Twins
from rules_dsl import tree as t
from rules_dsl.printer import wording
from rules_dsl.words import FactName as F

# In moves. It is a count and not a time, so that a verdict is the same on every computer.
_WORK = 2800
# With this many parts to the two rules, a move takes twice as long.
_LONG_RULES = 400


class Comparison(NamedTuple):
    same: bool
    # Found with none of the game's secret rules in force. There is none if it takes one of those to show it.
    example: Difference | None = None
    # The open rules that were added to the game to bring the example about.
    props: tuple[str, ...] = ()
    # Whether they differ in what is left to the players' honour, of which the referee sees nothing.
    on_honour: bool = False


def compare(game: Game, theory: str, rule: str, seats: int | None = None, effort: float = 1) -> Comparison:
    """On top of the game, at tables of any size unless `seats` is given. Raises `RuleError`."""
    benches = [Bench(game, text) for text in (theory, rule)]
    if benches[0].sentences == benches[1].sentences:
        return Comparison(same=True)
    interests = Interests(benches)
    pairs = Pairs(benches, sorted(set(game.settings.deck())))
    props = interests.props()
    work = effort * _WORK / (1 + len(interests.parts(t.Node)) / _LONG_RULES)
    sizes = [seats] if seats else range(FEWEST_PLAYERS, game.settings.most_players + 1)

    def search(plain: Game, work: float, *, either_way: bool) -> tuple[Twins, Difference | None]:
        twins = Twins(replace(plain, files=(*plain.files, *props)), theory, rule)
        return twins, Search(twins, interests, pairs, sizes, either_way=either_way).difference(work)

    either_way = _can_reverse(game) or interests.mentions(F.DIRECTION)
    twins, found = search(benches[1].game, work, either_way=either_way)
    if not found:
        on_honour = _on_honour(benches[0]) != _on_honour(benches[1])
        return Comparison(not on_honour, on_honour=on_honour)
    if any(file.secret for file in game.files):
        secretly, (twins, openly) = twins, search(Bench.in_the_open(game, rule).game, work, either_way=True)
        # Cut to the bone, a story that was found among the secret rules seldom needs them.
        found = openly or twins.first_difference(secretly.simplest(found, seats).story)
    lines = tuple(line for file in props for line in file.text.splitlines())
    return Comparison(False, found and twins.simplest(found, seats), lines)


def _can_reverse(game: Game) -> bool:
    nodes = (node for file in game.files for node in t.walk(game.rules_of(file)))
    return game.settings.direction != "left" or any(
        isinstance(node, t.Reverse | t.PlayGoes) for node in nodes
    )


def _on_honour(bench: Bench) -> set[Hashable]:
    return {words_of(wording(each)) for each in bench.parts(t.Honour)}
