"""Tests a learner's try at cracking a rule: it must predict what the rule does, and where it does nothing."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import islice

from mao.bots.learning.cracking import Belief
from mao.bots.learning.evidence import DEALS, Mark, named
from mao.bots.learning.features import features_of
from mao.bots.learning.mind import TURNS, Topic
from mao.bots.learning.phrases.listening import NAMEABLE
from mao.bots.learning.phrases.patterns import GESTURE, Pattern, heard_as
from mao.bots.learning.questions import EVERYONE, NEXT, OTHERS, PLAYER, PREVIOUS, REVERSE, STEPS
from mao.bots.learning.situation import Happening, Situation, situation_at
from mao.bots.learning.theory import Guess
from mao.core.moves import DRAW, PASS, PLAY
from mao.core.table import Duty, Offence, Table
from mao.games import Game
from mao.rulebook import effects as e
from mao.trials.demonstration import demonstrations
from mao.trials.differential import Contrast
from mao.trials.near_misses import near_misses
from mao.trials.observation import Observation
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.sandbox import Sandbox
from mao.trials.scenario import USUAL_HAND, NewPile

# Each demonstration comes with a near miss.
_DEMONSTRATIONS = 4
_HAPPENINGS = {PLAY: Happening.PLAY, DRAW: Happening.DRAW, PASS: Happening.PASS}


def predicts(beliefs: list[Belief], game: Game, text: str, seats: int) -> bool:
    """Whether these beliefs are right about every one of some moves that show a rule, and of their near misses."""
    rule = RuleUnderTest.in_the_open(game, text, seats)
    hits, sandbox = demonstrations(rule, _DEMONSTRATIONS), Sandbox(rule.game, text)
    misses = [miss for hit in hits for miss in islice(near_misses(rule, hit), 1)]
    return bool(hits) and all(
        _is_foreseen(beliefs, move, sandbox.table_for_last_step(move.scenario)) for move in (*hits, *misses)
    )


def _is_foreseen(beliefs: list[Belief], move: Contrast, table: Table) -> bool:
    """Whether the beliefs get one move right: whether it stands, and all that the rule then asks for."""
    _, usual, seen = move
    situation = _situation(seen, table)
    features, expected = features_of(situation), dict[Topic, Guess]()
    for topic, notion in beliefs:
        applying = [guess for guess in notion if features.issuperset(guess.features)]
        if sum(guess.weight for guess in applying) > 0.5:
            expected[topic] = applying[0]
    stands = Mark.BAD_CARD not in expected if usual.stood else Mark.MISFIT in expected
    if not (stands and seen.stood):
        return stands == seen.stood
    if any(isinstance(topic, str) and topic.startswith(DEALS) for topic in expected):
        expected.pop(Mark.COSTLY, None)
    claims = {claim for topic, guess in expected.items() for claim in _claims(topic, guess, situation, table)}
    truths = [*_truths(seen.effects, seen.seat, table)]
    return all(claims & ways for ways in truths) and claims <= set[Hashable]().union(*truths)


def _situation(seen: Observation, table: Table) -> Situation:
    """Return a move as the learner would have seen it."""
    step = seen.step
    if isinstance(step, NewPile):
        return situation_at(table, Happening.OPENING, seen.seat, USUAL_HAND)
    pays = step.verb is DRAW and seen.seat in table.debts
    happening = Happening.PAYMENT if pays else _HAPPENINGS.get(step.verb, Happening.SPEECH)
    return situation_at(table, happening, seen.seat, step.left, step.cards[-1] if step.cards else None)


def _claims(topic: Topic, guess: Guess, situation: Situation, table: Table) -> list[Hashable]:
    """Return what one belief says must happen, in the terms of `_truths`."""

    def seat(steps: int) -> int:
        return table.seat_from(situation.seat, steps * table.direction)

    if isinstance(topic, Pattern):
        size, words = len(table.ring), _heard(topic.filled(situation, table.names))
        steps: dict[str, Iterable[int]] = {
            PLAYER: [0],
            NEXT: [1],
            PREVIOUS: [-1],
            OTHERS: range(1, size),
            EVERYONE: range(size),
        }
        return [(Duty, seat(step), words) for step in steps[guess.outcome]]
    if topic == TURNS:
        return [e.Reverse.__name__ if guess.outcome == REVERSE else (e.NextUp, seat(STEPS[guess.outcome]))]
    if topic.startswith(DEALS):
        seats_on, cards = map(int, topic.removeprefix(DEALS).split())
        return [(e.Deal, seat(seats_on), cards)]
    others: dict[str, Hashable] = {Mark.DEBT: e.Debt.__name__, Mark.COSTLY: Offence.__name__}
    others |= {named(thing.value): (e.Ask, thing) for thing in NAMEABLE}
    return [others[topic]] if topic in others else []


def _truths(effects: Iterable[e.Effect], mover: int, table: Table) -> Iterator[set[Hashable]]:
    """For each effect that players can notice, yield the claims of which any one would be right."""
    for effect in e.resolved([*effects]):
        match effect:
            case Duty(seat, phrases):
                yield {(Duty, seat, _heard(phrase.text)) for phrase in phrases}
            case e.NextUp(skips=skips, seat=next_seat):
                after_skips = table.seat_from(mover, (skips + 1) * table.direction)
                yield {(e.NextUp, after_skips if next_seat is None else next_seat)}
            case e.Deal(seat, cards):
                yield {(e.Deal, seat, cards)}
            case e.Ask(thing):
                yield {(e.Ask, thing)}
            case e.Remember():
                pass
            case _:
                yield {type(effect).__name__}


def _heard(phrase: str) -> tuple[str, ...]:
    """Return a phrase's words as the referee hears them, whether it is said or acted."""
    return heard_as(phrase.strip(GESTURE))
