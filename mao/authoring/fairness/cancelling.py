"""Whether a new rule leaves an older one with nothing to do. Overlapping is fine, and so is repeating it."""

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
from mao.trials.bench import Bench
from mao.trials.situation import NAMES
from rules_dsl import tree as t

# Plays tried for each older sentence, and how many must show the rule at work before it can be missed.
_PLAYS = 250
_WITNESSES = 4
_FOLLOW_THEIR_RULE = (t.Declare, t.OwnList, t.Belongs, t.Answer)


def cancels_an_older_rule(bench: Bench) -> bool:
    return _can_overrule(bench) and (cancels_one_of(bench, bench.before.files) or _lets_anything_go(bench))


def cancels_one_of(bench: Bench, files: Sequence[RuleFile]) -> bool:
    if not _can_overrule(bench):
        return False
    before, chance, deck = bench.before, Random("cancelling"), _faces(bench)
    clauses: list[Clause[Any]] = [*before.played.clauses, *before.legality.clauses, *before.counts_as]
    for rule in (rule for file in files for rule in bench.game.rules_of(file)):
        own = [clause for clause in clauses if any(clause.sentence is each for each in rule.sentences)]
        # A rule that also governs speech or draws will always have something left to do.
        working = [each for each in rule.sentences if not isinstance(each, _FOLLOW_THEIR_RULE)]
        if len(own) == len(working) and _is_cancelled(bench, own, deck, chance):
            return True
    return False


def is_at_work(bench: Bench, file: RuleFile) -> bool:
    """Whether an older rule still decides something, or is of a sort that can't be cancelled."""
    after, chance, deck = bench.after, Random("cancelling"), _faces(bench)
    clauses: list[Clause[Any]] = [*after.played.clauses, *after.legality.clauses, *after.counts_as]
    own = [clause for clause in clauses if clause.rule == file.number]
    plays = ((clause, table) for clause in own for table in _plays(clause, deck, chance))
    return not own or any(_is_at_work(after, bench.number, clause, table) for clause, table in plays)


def _faces(bench: Bench) -> list[Card]:
    return [*dict.fromkeys(bench.game.settings.deck())]


def _can_overrule(bench: Bench) -> bool:
    """Duties, draws and counters only add up."""
    return bool(
        bench.parts(
            t.Permit,
            t.Only,
            t.NotLast,
            t.CountsAs,
            t.Skip,
            t.PlaysNext,
            t.PlayGoes,
            t.PlayerActs,
            t.Owe,
            t.ChangeSuit,
        )
    )


def _is_cancelled(bench: Bench, own: Sequence[Clause[Any]], deck: list[Card], chance: Random) -> bool:
    witnesses = 0
    for clause in own:
        for table in _plays(clause, deck, chance):
            if _is_at_work(bench.after, bench.number, clause, table):
                return False
            witnesses += witnesses < _WITNESSES and _is_at_work(bench.before, bench.number, clause, table)
    if witnesses < _WITNESSES:
        return False
    # Another card may now count as the ones that it is about.
    others = (_table(chance.choice(deck), chance.choice(deck), deck, chance) for _ in range(_PLAYS))
    return not any(_is_at_work(bench.after, bench.number, each, table) for table in others for each in own)


def _plays(clause: Clause[Any], deck: list[Card], chance: Random) -> Iterator[Table]:
    """Plays that a sentence may be about. The card to play is the first in the first hand."""
    cards = [card for card in deck if clause.cards is None or card in clause.cards]
    unders = [card for card in deck if clause.on is None or card in clause.on]
    for _ in range(_PLAYS if cards and unders else 0):
        card = chance.choice(cards)
        near = [under for under in unders if under.suit == card.suit or under.value == card.value]
        yield _table(card, chance.choice(chance.choice((near or unders, unders))), deck, chance)


def _table(card: Card, under: Card, deck: list[Card], chance: Random) -> Table:
    hands = [[card, *chance.choices(deck, k=chance.randrange(6))], *[deck[:4]] * (len(NAMES) - 1)]
    laid = [
        Laid(each, each.suit, 1, each)
        for each in (*chance.choices([*deck, *[under] * len(deck)], k=3), under)
    ]
    return Table(NAMES, 0, 1, 0, [*range(len(NAMES))], hands, deck, [], laid, under.suit, Stage.FRESH)


def _moment(rules: Rulebook, table: Table) -> Context:
    card = table.hands[0][0]
    context = Context(table, 0, card, table.laid, table.suit, (card,))
    context.card = face_of(rules, context)
    return context


def _rulings(rules: Rulebook, context: Context) -> list[Clause[Any]]:
    """The sentences on whether a card may be played, newest first."""
    return [clause for clause in rules.legality.clauses if clause.applies(context)]


def _allows(rulings: Sequence[Clause[Any]]) -> bool:
    return bool(rulings and rulings[0].gives)


def _is_at_work(rules: Rulebook, newcomer: int, clause: Clause[Any], table: Table) -> bool:
    """Whether a play comes out as this sentence would have it, and wouldn't but for it or the newcomer."""
    context = _moment(rules, table)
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
        *map(_gist, resolved(run_clauses([c for c in rules.played.clauses if c.fits(context)], context)))
    ]
    return any(_gist(effect) in outcome for effect in run_clauses([clause], _moment(rules, table)))


def _face_by(clause: Clause[Any], printed: Context) -> Card | None:
    try:
        face: Card = clause.gives(printed)
    except Failure:
        return None
    return face


def _gist(effect: Effect) -> object:
    """An effect, whichever rule it came from."""
    if isinstance(effect, NextUp):
        return NextUp, effect._replace(rule=0, skip=None)
    if isinstance(effect, Reverse):
        return Reverse, effect.to
    return type(effect), (effect._replace(more=False) if isinstance(effect, Debt) else effect)


def _lets_anything_go(bench: Bench) -> bool:
    """The rule that cards must match is a list of what may be played, so it is cancelled by allowing the rest."""
    chance, deck = Random("anything goes"), _faces(bench)
    tables = [_table(chance.choice(deck), chance.choice(deck), deck, chance) for _ in range(_PLAYS)]
    unmatched = [table for table in tables if not _rulings(bench.before, _moment(bench.before, table))]
    return len(unmatched) >= _WITNESSES and all(
        _allows(_rulings(bench.after, _moment(bench.after, table))) for table in unmatched
    )
