"""Judges a theory by what it does: two rules are the same if the real referee can't tell them apart."""

from collections.abc import Hashable
from typing import NamedTuple

from mao.core.settings import FEWEST_PLAYERS
from mao.core.speech import words_of
from mao.games import Game
from mao.trials.describe import describe_difference
from mao.trials.differential import Contrast, TablePair
from mao.trials.features import Feature, features_in
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.search.scenarios import Search
from mao.trials.search.space import SearchSpace, supporting_rules, with_open_rules
from rules_dsl import tree as t
from rules_dsl.printer import wording

# In moves. It is a count and not a time, so that a verdict is the same on every computer.
_WORK = 2800
# With this many parts to the two rules, a move takes twice as long.
_LONG_RULES = 400


class Comparison(NamedTuple):
    """The verdict on whether a theory and a rule are the same, with a counter-example if one can be shown."""

    same: bool
    # Found with none of the game's secret rules in force. There is none if it takes one of those to show it.
    example: Contrast | None = None
    # The open rules that were added to the game to bring the example about.
    supposed: tuple[str, ...] = ()
    # Whether they differ in what is left to the players' honour, of which the referee sees nothing.
    on_honour: bool = False


def compare(game: Game, theory: str, rule: str, seats: int | None = None, effort: float = 1) -> Comparison:
    """Search for a move that two rules treat differently, each added to the game. Raises `RuleError`.

    Tables of every size are tried, unless `seats` is given. `effort` multiplies the length of the search.
    """
    rules = [RuleUnderTest(game, text) for text in (theory, rule)]
    if rules[0].sentences == rules[1].sentences:
        return Comparison(same=True)
    space, supposed = SearchSpace(rules), supporting_rules(*rules)
    budget = effort * _WORK / (1 + len(space.nodes(t.Node)) / _LONG_RULES)
    sizes = [seats] if seats else range(FEWEST_PLAYERS, game.settings.most_players + 1)

    def search(plain: Game, *, either_way: bool) -> tuple[TablePair, Contrast | None]:
        pair = TablePair.of_rules(with_open_rules(plain, supposed), theory, rule)
        return pair, next(Search(pair, space, sizes, either_way=either_way).differences(budget), None)

    pair, found = search(rules[1].game, either_way=_can_reverse(game) or space.mentions(Feature.DIRECTION))
    if not found:
        on_honour = _on_honour(rules[0]) != _on_honour(rules[1])
        return Comparison(not on_honour, on_honour=on_honour)
    if any(file.secret for file in game.files):
        secretly, (pair, openly) = pair, search(RuleUnderTest.in_the_open(game, rule).game, either_way=True)
        # Once it is shrunk, a scenario that was found among the secret rules seldom needs them.
        found = openly or pair.run(secretly.shrink(found, seats).scenario)
    return Comparison(False, pair.shrink(found, seats) if found.differs else None, tuple(supposed))


def counter_example(comparison: Comparison) -> list[str]:
    """Return lines that say why two rules are not the same."""
    if comparison.on_honour:
        return ["They differ in what is left to the players' honour."]
    if not comparison.example:
        return ["They differ only where one of the game's own secret rules comes in, so no example is shown."]
    supposing = ["Suppose that these rules are in force too:", *(f"  {line}" for line in comparison.supposed)]
    return [*(supposing if comparison.supposed else []), *describe_difference(comparison.example)]


def _can_reverse(game: Game) -> bool:
    features = features_in(tuple(game.rules_of(file) for file in game.files))
    return game.settings.direction != "left" or Feature.REVERSAL in features


def _on_honour(rule: RuleUnderTest) -> set[Hashable]:
    """Return the wordings of what a rule leaves to the players' honour."""
    return {words_of(wording(each)) for each in rule.nodes(t.Honour)}


def have_an_effect_in_common(game: Game, one: str, other: str) -> bool:
    """Whether two rules do any of the same things, leaving aside when they do them."""
    mine, theirs = (
        {effect for node in t.walk(game.parse(text)) for effect in _effects_of(node)} for text in (one, other)
    )
    return not mine.isdisjoint(theirs)


def _effects_of(node: t.Node) -> list[Hashable]:
    """Return keys for what a node does. Forms that a player couldn't be expected to tell apart share one."""
    match node:
        case t.Say(phrases=phrases) | t.Ban(phrases=phrases) if phrases:
            return [(type(node), _words(phrase)) for phrase in phrases]
        case t.Announce(phrase) | t.LastTo(phrase):
            return [(type(node), _words(phrase))]
        case t.Toll(payment, price):
            return [(payment, _words(price))]
        case t.Skip() | t.Miss():
            return ["a skip"]
        case t.Reverse() | t.PlayGoes():
            return ["a change of direction"]
        case t.Draw() | t.Owe():
            return ["cards to take"]
        case t.Permit(allowed=False) | t.Only() | t.NotLast():
            return ["a ban"]
        case t.Permit() | t.CountsAs():
            return ["leave to play"]
        case t.PlayerActs(action=action) | t.TableActs(action=action):
            return [action]
        case t.When() | t.Store() | t.Declare() | t.State() | t.Title() | t.Belongs() | t.OwnList():
            return []
    return [type(node)] if isinstance(node, t.Conditional) else []


def _words(phrase: t.Value) -> frozenset[str]:
    """Return the words that are written out in a phrase, however often they are said."""
    parts = [part for node in t.walk(phrase) if isinstance(node, t.Text) for part in node.parts]
    return frozenset(word for part in parts if isinstance(part, str) for word in words_of(part, gesture=True))
