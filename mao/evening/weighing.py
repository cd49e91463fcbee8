"""Weighs a player's theory against the secret rules of a match. It is slow, and changes nothing."""

from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from mao.authoring.masking import as_sealed
from mao.evening.host import Host
from mao.games import Game
from mao.games.splitting import separate_rules
from mao.trials.demonstration import demonstrations
from mao.trials.differential import TablePair
from mao.trials.rule_under_test import RuleUnderTest, untitled
from mao.trials.sameness import Comparison, compare, have_an_effect_in_common
from rules_dsl import read_back
from rules_dsl import tree as t


class Cracked(NamedTuple):
    """The theory is this added rule, as it read in a hand that was played."""

    number: int
    wording: str


class WorkedOut(NamedTuple):
    """The theory is these sentences of the game's own rules."""

    sentences: list[str]


class NearMiss(NamedTuple):
    """A rule has the theory's effect at other times. Only an added rule's comparison may be shown."""

    comparison: Comparison | None


Finding = Cracked | WorkedOut | NearMiss | None


def weigh(host: Host, theory: str, known: list[int], unknown: list[int]) -> Finding:
    """Compare a theory with each rule by itself, so that no counter-example can show another at work.

    What the player knows already is tried first, or a rule that two have sealed would crack itself.
    """
    game, seats, near_misses = host.match.game, len(host.match.current.table.ring), dict[float, Comparison]()
    theory = as_sealed(game, theory)
    for number in (*known, *unknown):
        for text in host.added.played_wordings(number):
            rule = as_sealed(game, text)
            comparison = compare(game, theory, rule, seats)
            # Nobody should lose a point over how a rule meets another that is secret too.
            if comparison.same or not (comparison.example or comparison.on_honour):
                return Cracked(number, text)
            if comparison.example and number in unknown and have_an_effect_in_common(game, theory, rule):
                near_misses[SequenceMatcher(None, theory.split(), rule.split()).ratio()] = comparison
    own = _among_the_games_own(game, theory, seats) if game.settings.insight else None
    if isinstance(own, WorkedOut) or not near_misses or game.settings.masquerade:
        return own
    # Of several rules with that effect, the one that is worded most like it is the one that was meant.
    return NearMiss(near_misses[max(near_misses)])


def _among_the_games_own(game: Game, theory: str, seats: int) -> WorkedOut | NearMiss | None:
    """Match each sentence of a theory with one of the game's secret sentences. All must fit, or guessing would pay."""
    secrets = [each for file in game.files if file.secret for each in _sentences(game, file.text)]
    found = []
    for guess in _sentences(game, theory):
        tested = RuleUnderTest.in_the_open(game, guess, seats)
        if not (close := [each for each in secrets if _bears_out(tested, each)]):
            return None
        found.append(next((each for each in close if compare(tested.game, guess, each, seats).same), ""))
    return WorkedOut([*dict.fromkeys(found)]) if all(found) else NearMiss(None)


def _bears_out(guess: RuleUnderTest, secret: str) -> bool:
    """Whether a secret sentence does what a guess does, or the like, in the guess's own simplest example."""
    game = guess.game
    return any(
        not TablePair.of_rules(game, guess.text, secret).run(example.scenario).differs
        or (
            have_an_effect_in_common(game, guess.text, secret)
            and TablePair.without_and_with(RuleUnderTest(game, secret)).run(example.scenario).differs
        )
        for example in demonstrations(guess, 1)
    )


def _sentences(game: Game, text: str) -> list[str]:
    """Split a text into the sentences that can stand alone, less their prices: nobody need guess a call's words."""

    def unpriced(node: t.Node) -> t.Node:
        return replace(node, price=t.Price()) if isinstance(node, t.Say | t.Ban) else node

    plain = read_back(t.mapped(game.parse(text), unpriced))
    return [
        each
        for rule in separate_rules(plain, "", game)
        for each in separate_rules(untitled(game, rule), "", game)
    ]
