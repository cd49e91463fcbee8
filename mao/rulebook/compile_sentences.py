"""Compiles one file's sentences, and files each by what it is about."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar, assert_never

from mao.core.cards import Card
from mao.games import RuleFile
from mao.rulebook.clause_index import Clause, compile_clause
from mao.rulebook.compile_effects import compile_body, compile_face, compile_fine, compile_toll
from mao.rulebook.compile_values import Scope, compile_heard, compile_phrase
from mao.rulebook.compiled_rules import Ban, CompiledRules, Order
from mao.rulebook.context import Context
from mao.rulebook.facts import Lookup
from mao.rulebook.lowering import lower
from rules_dsl import traits
from rules_dsl import tree as t
from rules_dsl.lists import LISTS, Entries, title_of
from rules_dsl.types import Types
from rules_dsl.words import Manner, Occasion, Type

T = TypeVar("T")
Kinds = Mapping[str, frozenset[Card]]


def kinds_in(rules: Sequence[t.Rule], known: Kinds) -> Kinds:
    """Return the known kinds of card, with what these rules add to them."""
    kinds = {each.name: frozenset[Card]() for each in t.declarations(rules) if each.type is Type.KIND}
    kinds.update(known)
    plain = Scope(Types({}), {}, "", 0)
    for sentence in (each for rule in rules for each in rule.sentences if isinstance(each, t.Belongs)):
        name = sentence.kind.traits[0]
        kinds[name] = kinds.get(name, frozenset()) | plain.faces(sentence.cards)
    return kinds


def compile_file(file: RuleFile, rules: tuple[t.Rule, ...], kinds: Kinds) -> CompiledRules:
    lowered = lower(rules)
    sentences = [each.sentence for rule in lowered for each in rule]
    types = Types({each.name: each for each in sentences if isinstance(each, t.Declare)})
    own_lists = {title_of(each.name): _entries(each) for each in sentences if isinstance(each, t.OwnList)}
    name = f"#{file.number}" if file.number else file.source
    scope = Scope(types, kinds, name, file.number, lists=LISTS | own_lists)
    compiled = CompiledRules()
    for rule in lowered:
        for place, (sentence, written) in enumerate(rule, 1):
            own = scope._replace(subject=getattr(sentence, "cards", t.ANY_CARD), written=written)
            _compile_sentence(compiled, sentence, own.followed_by([each.sentence for each in rule[place:]]))
    return compiled


def _compile_sentence(compiled: CompiledRules, sentence: t.Sentence, scope: Scope) -> None:
    def clause(gives: T, cards: t.Cards = t.ANY_CARD, on: t.Cards = t.ANY_CARD) -> Clause[T]:
        return compile_clause(gives, sentence, scope, cards, on)

    def verdict(allowed: bool, price: t.Price, cards: t.Cards, on: t.Cards = t.ANY_CARD) -> Clause[bool]:
        return clause(allowed, cards, on)._replace(fine=compile_fine(price, scope))

    match sentence:
        case t.When():
            _compile_when(compiled, sentence, scope)
        case t.Permit(cards, allowed, on, instead_of_matching=True, price=price):
            compiled.matching.append(verdict(allowed, price, cards, on)._replace(replaces_matching=True))
        case t.Permit(cards, allowed, on, tolls, price=price):
            compiled.permits.append(
                verdict(allowed, price, cards, on)._replace(toll=compile_toll(tolls, scope))
            )
        case t.Only(cards, on, price=price):
            others = scope.faces(t.ANY_CARD) - scope.faces(cards)
            compiled.permits.append(verdict(False, price, t.ANY_CARD, on)._replace(cards=others))
            if traits.is_a_demand(sentence):
                compiled.demands.append(clause(True, cards, on))
        case t.NotLast(cards, price):
            ban = verdict(False, price, cards).only_if(Context.goes_out)
            compiled.permits.append(ban)
            compiled.not_last.append(ban)
        case t.JumpIn(cards, allowed, on, tolls):
            compiled.jumping_in.append(clause(allowed, cards, on)._replace(toll=compile_toll(tolls, scope)))
        case t.FreeDraw():
            compiled.drawing_out_of_turn.append(clause(True))
        case t.NoDraw():
            compiled.draw_bans.append(clause(False))
        case t.Answer(pending, cards):
            answers = compiled.debt_answers if pending == "a debt" else compiled.skip_answers
            answers.append(clause(True, cards))
        case t.Group(cards, on):
            compiled.grouping.append(clause(True, cards, on))
        case t.Alone(cards):
            compiled.alone.append(clause(False, cards))
        case t.CountsAs(cards, other):
            compiled.counts_as.append(clause(compile_face(other, scope), cards))
        case t.Ban(conduct, phrases, price):
            fine = compile_fine(price, scope)
            for phrase in phrases or [t.Text(())]:
                compiled.bans.append(clause(Ban(conduct, compile_phrase(phrase, scope), fine)))
        case t.Order(text, place, price):
            order = Order(_plain(text), place == "first", compile_fine(price, scope))
            compiled.phrase_order.append(clause(order))
        case t.Rename(old, new):
            compiled.renamings.append(clause((_plain(old), _plain(new))))
        case t.PointOfOrder(endings):
            compiled.points_of_order.append(clause(tuple(map(_plain, endings))))
        case t.FreeSpeech():
            compiled.free_speech.append(clause(True))
        case t.Catchword(text):
            compiled.catchwords.append(clause(_plain(text)))
        case t.Honour(price=price):
            compiled.honour_rules.append(clause(compile_fine(replace(price, when_caught=False), scope)))
        case t.Declare() | t.Belongs() | t.OwnList() | t.State() | t.Title():
            pass  # These are in the scope already, or have been lowered.
        case _:
            assert_never(sentence)


def _compile_when(compiled: CompiledRules, when: t.When, scope: Scope) -> None:
    trigger, occasion = when.trigger, when.trigger.occasion
    scope = scope._replace(subject=None if occasion is Occasion.DRAWN else trigger.cards)
    guarding = scope._replace(guards_a_skip=any(isinstance(effect, t.Skip) for effect in when.effects))
    clause = compile_clause(compile_body(when, scope), when, guarding, trigger.cards, trigger.on)
    if trigger.phrase:
        clause = clause.only_if(compile_heard(trigger.phrase, scope, gesture=occasion is Occasion.DOES))
        occasion = Occasion.SPEAKS
    elif trigger.manner:
        clause = clause.only_if(_is_played_so(trigger.manner))
    compiled.triggers[occasion].append(clause)


def _is_played_so(manner: Manner) -> Lookup:
    match manner:
        case Manner.OUT_OF_TURN:
            return lambda c: c.seat != c.table.turn
        case Manner.AFTER_DRAWING:
            return lambda c: c.table.last_drawer == c.seat
    assert_never(manner)


def _entries(own: t.OwnList) -> Entries:
    return tuple(tuple(map(_plain, entry)) for entry in own.entries)


def _plain(text: t.Text) -> str:
    return "".join(map(str, text.parts))
