"""Finds whether a new rule leaves an older one with nothing to do.

Overlapping is fine, and so is repeating it. This asks which clause decided a play, which no observation shows,
so it reads the compiled clauses and runs no scenario.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from mao.core.cards import Card
from mao.core.table import Laid, Stage, Table
from mao.games import RuleFile
from mao.referee.legality import face_of
from mao.rulebook import Rulebook
from mao.rulebook.clause_index import Clause
from mao.rulebook.context import Context, Failure
from mao.rulebook.effects import Debt, Effect, NextUp, Reverse, resolved
from mao.rulebook.rulebook import run_clauses
from mao.trials.features import Feature
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.scenario import SEAT_NAMES, USUAL_SEATS
from rules_dsl import tree as t

# Plays tried for each older sentence, and how many must show the rule at work before it can be missed.
_PLAYS = 250
_WITNESSES = 4
_FOLLOW_THEIR_RULE = (t.Declare, t.OwnList, t.Belongs, t.Answer)


def cancels_an_older_rule(new: RuleUnderTest) -> bool:
    """Whether a new rule leaves any rule in force with nothing to do, the rule that cards must match included."""
    return new.mentions(Feature.OVERRULES) and (
        cancels_one_of(new, new.book_without.files) or _lets_anything_go(new)
    )


def cancels_one_of(new: RuleUnderTest, files: Sequence[RuleFile]) -> bool:
    """Whether a new rule leaves one of the rules in these files with nothing to do."""
    if not new.mentions(Feature.OVERRULES):
        return False
    before, chance, deck = new.book_without, Random("cancelling"), _faces(new)
    clauses: list[Clause[Any]] = [*before.played.clauses, *before.legality.clauses, *before.counts_as]
    for rule in (rule for file in files for rule in new.game.rules_of(file)):
        own = [clause for clause in clauses if any(clause.sentence is each for each in rule.sentences)]
        # A rule that also governs speech or draws will always have something left to do.
        working = [each for each in rule.sentences if not isinstance(each, _FOLLOW_THEIR_RULE)]
        if len(own) == len(working) and _is_cancelled(new, own, deck, chance):
            return True
    return False


def still_decides_something(new: RuleUnderTest, file: RuleFile) -> bool:
    """Whether an older rule still decides some play, or is of a kind that can't be cancelled."""
    after, chance, deck = new.book_with, Random("cancelling"), _faces(new)
    clauses: list[Clause[Any]] = [*after.played.clauses, *after.legality.clauses, *after.counts_as]
    own = [clause for clause in clauses if clause.rule == file.number]
    plays = ((clause, table) for clause in own for table in _sample_plays(clause, deck, chance))
    return not own or any(_decides(after, new.number, clause, table) for clause, table in plays)


def _faces(new: RuleUnderTest) -> list[Card]:
    return [*dict.fromkeys(new.game.settings.deck())]


def _is_cancelled(new: RuleUnderTest, own: Sequence[Clause[Any]], deck: list[Card], chance: Random) -> bool:
    """Whether an older rule's clauses decide several sampled plays without the new rule, and none with it."""
    witnesses = 0
    for clause in own:
        for table in _sample_plays(clause, deck, chance):
            if _decides(new.book_with, new.number, clause, table):
                return False
            witnesses += witnesses < _WITNESSES and _decides(new.book_without, new.number, clause, table)
    if witnesses < _WITNESSES:
        return False
    # Another card may now count as the ones that it is about.
    others = (_random_table(chance.choice(deck), chance.choice(deck), deck, chance) for _ in range(_PLAYS))
    return not any(_decides(new.book_with, new.number, each, table) for table in others for each in own)


def _sample_plays(clause: Clause[Any], deck: list[Card], chance: Random) -> Iterator[Table]:
    """Yield random plays that a clause may be about. The card to play is the first in the first hand."""
    cards = [card for card in deck if clause.cards is None or card in clause.cards]
    unders = [card for card in deck if clause.on is None or card in clause.on]
    for _ in range(_PLAYS if cards and unders else 0):
        card = chance.choice(cards)
        near = [under for under in unders if under.suit == card.suit or under.value == card.value]
        yield _random_table(card, chance.choice(chance.choice((near or unders, unders))), deck, chance)


def _random_table(card: Card, under: Card, deck: list[Card], chance: Random) -> Table:
    """Make up a table at which the first seat is about to play this card on that one."""
    hands = [[card, *chance.choices(deck, k=chance.randrange(6))], *[deck[:4]] * (USUAL_SEATS - 1)]
    laid = [
        Laid(each, each.suit, 1, each)
        for each in (*chance.choices([*deck, *[under] * len(deck)], k=3), under)
    ]
    return Table(
        SEAT_NAMES[:USUAL_SEATS],
        0,
        1,
        0,
        [*range(USUAL_SEATS)],
        hands,
        deck,
        [],
        laid,
        under.suit,
        Stage.FRESH,
    )


def _context(rules: Rulebook, table: Table) -> Context:
    """Return the play at a made-up table as a rule would see it."""
    card = table.hands[0][0]
    context = Context(table, 0, card, table.laid, table.suit, (card,))
    context.card = face_of(rules, context)
    return context


def _rulings(rules: Rulebook, context: Context) -> list[Clause[Any]]:
    """Return the clauses that rule on whether a card may be played, newest first."""
    return [clause for clause in rules.legality.clauses if clause.applies(context)]


def _allows(rulings: Sequence[Clause[Any]]) -> bool:
    return bool(rulings and rulings[0].gives)


def _decides(rules: Rulebook, newcomer: int, clause: Clause[Any], table: Table) -> bool:
    """Whether a play comes out as this sentence would have it, and wouldn't but for it or the newcomer."""
    context = _context(rules, table)
    if isinstance(clause.sentence, t.CountsAs):
        printed = Context(table, 0, context.group[0], table.laid, table.suit, context.group)
        alone = [
            each for each in reversed(rules.counts_as) if each.rule != newcomer and each.applies(printed)
        ][:1]
        mine = any(each.sentence is clause.sentence for each in alone)
        return mine and _allows(_rulings(rules, context)) and context.card == _face_by(clause, printed)
    if not clause.applies(context):
        return False
    rulings = _rulings(rules, context)
    if not isinstance(clause.sentence, t.When):
        others = [each for each in rulings if each.rule != newcomer and each.sentence is not clause.sentence]
        return _allows(rulings) == bool(clause.gives) != _allows(others)
    if not _allows(rulings):
        return False
    outcome = [
        *map(
            _without_its_origin,
            resolved(run_clauses([c for c in rules.played.clauses if c.fits(context)], context)),
        )
    ]
    return any(
        _without_its_origin(effect) in outcome for effect in run_clauses([clause], _context(rules, table))
    )


def _face_by(clause: Clause[Any], printed: Context) -> Card | None:
    try:
        face: Card = clause.gives(printed)
    except Failure:
        return None
    return face


def _without_its_origin(effect: Effect) -> object:
    """Return a key for an effect that is the same whichever rule it came from."""
    if isinstance(effect, NextUp):
        return NextUp, effect._replace(rule=0, skip=None)
    if isinstance(effect, Reverse):
        return Reverse, effect.to
    return type(effect), (effect._replace(more=False) if isinstance(effect, Debt) else effect)


def _lets_anything_go(new: RuleUnderTest) -> bool:
    """Whether the new rule allows every card that doesn't match, and so cancels the rule that cards must."""
    chance, deck = Random("anything goes"), _faces(new)
    tables = [_random_table(chance.choice(deck), chance.choice(deck), deck, chance) for _ in range(_PLAYS)]
    unmatched = [
        table for table in tables if not _rulings(new.book_without, _context(new.book_without, table))
    ]
    return len(unmatched) >= _WITNESSES and all(
        _allows(_rulings(new.book_with, _context(new.book_with, table))) for table in unmatched
    )
