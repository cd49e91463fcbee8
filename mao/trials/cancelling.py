"""Finds whether a new rule leaves an older one with nothing to do.

Overlapping is fine, and so is repeating it. This asks which clause decided a play, which no observation shows,
so it reads the compiled clauses and runs no scenario.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from mao.core.cards import Card
from mao.core.table import Laid, Remembered, Stage, Table
from mao.games import RuleFile
from mao.referee.legality import face_of, share_suit_or_rank
from mao.rulebook import Rulebook
from mao.rulebook.clause_index import Clause, newest
from mao.rulebook.compile_values import compile_key
from mao.rulebook.context import Context, Failure
from mao.rulebook.effects import Debt, Effect, NextUp, Reverse, resolved
from mao.rulebook.lowering import is_hidden
from mao.rulebook.rulebook import run_clauses
from mao.trials.features import Feature
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.scenario import SEAT_NAMES, USUAL_SEATS
from rules_dsl import tree as t
from rules_dsl.words import Type

# Plays tried for each older sentence, and how many must show the rule at work before it can be missed.
_PLAYS = 250
_WITNESSES = 4
_FOLLOW_THEIR_RULE = (t.Declare, t.OwnList, t.Belongs, t.Answer, t.State, t.Title)


class _RandomPlays:
    """Makes up tables at which the first seat is about to play the first card of its hand."""

    def __init__(self, new: RuleUnderTest, seed: str) -> None:
        self._chance, self._deck = Random(seed), [*dict.fromkeys(new.game.settings.deck())]
        self._scope = new.scope
        self._implicit = [each for name, each in new.memory.items() if is_hidden(t.Memory(name))]

    def about(self, clause: Clause[Any]) -> Iterator[Table]:
        """Yield plays that a clause may be about."""
        chance = self._chance
        cards = [card for card in self._deck if clause.cards is None or card in clause.cards]
        unders = [card for card in self._deck if clause.on is None or card in clause.on]
        for _ in range(_PLAYS if cards and unders else 0):
            card = chance.choice(cards)
            near = [under for under in unders if share_suit_or_rank(under, card)]
            yield self._table(card, chance.choice(chance.choice((near or unders, unders))))

    def of_any_cards(self) -> Iterator[Table]:
        """Yield plays of any card on any card."""
        for _ in range(_PLAYS):
            yield self._table(self._chance.choice(self._deck), self._chance.choice(self._deck))

    def _table(self, card: Card, under: Card) -> Table:
        chance, deck, ring = self._chance, self._deck, [*range(USUAL_SEATS)]
        hands = [[card, *chance.choices(deck, k=chance.randrange(6))], *[deck[:4]] * (USUAL_SEATS - 1)]
        pile = *chance.choices([*deck, *[under] * len(deck)], k=3), under
        laid = [Laid(each, each.suit, 1, each) for each in pile]
        table = Table(SEAT_NAMES[:USUAL_SEATS], 0, 1, 0, ring, hands, deck, [], laid, under.suit, Stage.FRESH)
        # A spell or a count is tried at any stage, or what holds only at the deal would seem to hold for ever.
        values: dict[Type, Sequence[Remembered]] = {Type.TEST: (False, True), Type.CARD: deck}
        for memory in self._implicit:
            key = compile_key(t.Memory(memory.name), self._scope)(Context.of_top_card(table, 0))
            table.memory[key] = chance.choice(values.get(memory.type, ring))
        return table


def cancels_an_older_rule(new: RuleUnderTest) -> bool:
    """Whether a new rule leaves any rule in force with nothing to do, the rule that cards must match included."""
    return new.mentions(Feature.OVERRULES) and (
        cancels_one_of(new, new.book_without.files) or _lets_anything_go(new)
    )


def cancels_one_of(new: RuleUnderTest, files: Sequence[RuleFile]) -> bool:
    """Whether a new rule leaves one of the rules in these files with nothing to do."""
    if not new.mentions(Feature.OVERRULES):
        return False
    before, plays = new.book_without, _RandomPlays(new, "cancelling")
    clauses = _deciding_clauses(before)
    # A demand also gives leave not to match, and matching may be replaced by a rule that says so.
    spared = before.demands + (before.usual_matching if new.mentions(Feature.NEW_MATCHING) else [])
    for rule in (rule for file in files for rule in new.game.rules_of(file)):
        own = [clause for clause in clauses if any(clause.sentence is each for each in rule.sentences)]
        if any(clause in spared for clause in own):
            continue
        # A rule that also governs speech or draws will always have something left to do.
        working = [each for each in rule.sentences if not isinstance(each, _FOLLOW_THEIR_RULE)]
        if {*working} == {clause.sentence for clause in own} and _is_cancelled(new, own, plays):
            return True
    return False


def still_decides_something(new: RuleUnderTest, file: RuleFile) -> bool:
    """Whether an older rule still decides some play, or is of a kind that can't be cancelled."""
    after, plays = new.book_with, _RandomPlays(new, "cancelling")
    own = [clause for clause in _deciding_clauses(after) if clause.rule == file.number]
    return not own or any(
        _decides(after, new.number, each, table) for each in own for table in plays.about(each)
    )


def _deciding_clauses(rules: Rulebook) -> list[Clause[Any]]:
    return [*rules.played.clauses, *rules.legality.clauses, *rules.counts_as]


def _is_cancelled(new: RuleUnderTest, own: Sequence[Clause[Any]], plays: _RandomPlays) -> bool:
    """Whether an older rule's clauses decide several sampled plays without the new rule, and none with it."""
    witnesses = 0
    for clause in own:
        for table in plays.about(clause):
            if _decides(new.book_with, new.number, clause, table):
                return False
            witnesses += witnesses < _WITNESSES and _decides(new.book_without, new.number, clause, table)
    if witnesses < _WITNESSES:
        return False
    # Another card may now count as the ones that it is about.
    return not any(
        _decides(new.book_with, new.number, each, table) for table in plays.of_any_cards() for each in own
    )


def _context(rules: Rulebook, table: Table) -> Context:
    """Return the play at a made-up table as a rule would see it."""
    card = table.hands[0][0]
    context = Context(table, 0, card, table.laid, table.suit, (card,))
    context.card = face_of(rules, context)
    return context


def _rulings(rules: Rulebook, context: Context) -> list[Clause[Any]]:
    """Return the clauses that rule on whether a card may be played for nothing, newest first."""
    return [clause for clause in rules.legality.clauses if clause.applies(context) and not clause.toll]


def _allows(rulings: Sequence[Clause[Any]]) -> bool:
    return bool(rulings and rulings[0].gives)


def _decides(rules: Rulebook, newcomer: int, clause: Clause[Any], table: Table) -> bool:
    """Whether a play comes out as this sentence would have it, and wouldn't but for it or the newcomer."""
    context = _context(rules, table)
    if isinstance(clause.sentence, t.CountsAs):
        printed = Context(table, 0, context.group[0], table.laid, table.suit, context.group)
        alone = newest([each for each in rules.counts_as if each.rule != newcomer], printed)
        mine = alone is not None and alone.sentence is clause.sentence
        return mine and _allows(_rulings(rules, context)) and context.card == _face_by(clause, printed)
    if not clause.applies(context):
        return False
    rulings = _rulings(rules, context)
    newer_matching = [each.sentence for each in rulings if each.rule == newcomer and each.replaces_matching]
    if clause.replaces_matching and newer_matching and clause.sentence not in newer_matching:
        return False
    if not isinstance(clause.sentence, t.When):
        others = [each for each in rulings if each.rule != newcomer and each.sentence is not clause.sentence]
        return _allows(rulings) == bool(clause.gives) != _allows(others)
    if not _allows(rulings):
        return False
    fitting = [each for each in rules.played.clauses if each.fits(context)]
    outcome = [*map(_without_its_origin, resolved(run_clauses(fitting, context)))]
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
    """Whether the new rule allows every card that doesn't match, and so cancels the rule that cards must.

    One that is said `instead of matching` may do that, so long as it bans something in return.
    """
    plays = [*_RandomPlays(new, "anything goes").of_any_cards()]
    unmatched = [
        table for table in plays if not _rulings(new.book_without, _context(new.book_without, table))
    ]
    tested = plays if new.mentions(Feature.NEW_MATCHING) else unmatched
    return len(unmatched) >= _WITNESSES and all(
        _allows(_rulings(new.book_with, _context(new.book_with, table))) for table in tested
    )
