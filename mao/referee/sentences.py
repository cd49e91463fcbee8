"""Compiles one file's sentences, and says which shelf of the rulebook each belongs on."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from mao.cards import Card
from mao.games import RuleFile
from mao.referee.compile import compile_body, compile_face, compile_fine
from mao.referee.facts import Lookup
from mao.referee.index import Clause, compile_clause
from mao.referee.moment import Moment
from mao.referee.values import Scope, compile_heard, compile_phrase
from rules_dsl import tree as t
from rules_dsl.types import Types
from rules_dsl.words import Type

Kinds = Mapping[str, frozenset[Card]]
_MANNERS: dict[str | None, Lookup] = {
    "out of turn": lambda m: m.seat != m.table.turn,
    "right after drawing": lambda m: m.table.last_drawer == m.seat,
}


def kinds_in(rules: tuple[t.Rule, ...], known: Kinds) -> Kinds:
    """The known kinds of card, with what these rules add to them."""
    kinds = {each.name: frozenset[Card]() for each in t.declarations(rules) if each.type is Type.KIND} | {
        **known
    }
    plain = Scope(Types({}), {}, "", 0)
    for sentence in (each for rule in rules for each in rule.sentences if isinstance(each, t.Belongs)):
        name = sentence.kind.traits[0]
        kinds[name] = kinds.get(name, frozenset()) | plain.faces(sentence.cards)
    return kinds


def compile_file(file: RuleFile, rules: tuple[t.Rule, ...], kinds: Kinds) -> Iterator[tuple[str, Clause]]:
    types = Types({each.name: each for each in t.declarations(rules)})
    scope = Scope(types, kinds, f"#{file.number}" if file.number else file.source, file.number)
    for sentence in (each for rule in rules for each in rule.sentences):
        if isinstance(sentence, t.When):
            yield _when(sentence, scope)
        else:
            yield from _about_cards(sentence, scope._replace(subject=getattr(sentence, "cards", t.ANY_CARD)))
            yield from _about_speech(sentence, scope)


def _when(when: t.When, scope: Scope) -> tuple[str, Clause]:
    trigger = when.trigger
    scope = scope._replace(subject=None if trigger.event == "drawn" else trigger.cards)
    clause = compile_clause(compile_body(when, scope), when, scope, trigger.cards, trigger.on)
    if trigger.phrase:
        return "a player speaks", _also(
            clause, compile_heard(trigger.phrase, scope, gesture=trigger.event == "does")
        )
    return trigger.event, _also(clause, _MANNERS[trigger.manner]) if trigger.manner else clause


def _also(clause: Clause, extra: Lookup) -> Clause:
    test = clause.test
    return clause._replace(test=(lambda m: extra(m) and test(m)) if test else extra, steady=False)


def _about_cards(sentence: t.Sentence, scope: Scope) -> Iterator[tuple[str, Clause]]:
    match sentence:
        case t.Permit(cards, allowed, on):
            yield "legality", compile_clause(allowed, sentence, scope, cards, on)
        case t.Only(cards, on):
            others = scope.faces(t.ANY_CARD) - scope.faces(cards)
            yield "legality", compile_clause(False, sentence, scope, on=on)._replace(cards=others)
        case t.NotLast(cards):
            ban = _also(compile_clause(False, sentence, scope, cards), Moment.goes_out)
            yield "legality", ban
            yield "finishing", ban
        case t.JumpIn(cards, allowed, on):
            yield "jumping in", compile_clause(allowed, sentence, scope, cards, on)
        case t.FreeDraw():
            yield "drawing out of turn", compile_clause(True, sentence, scope)
        case t.Answer(pending, cards):
            yield f"answering {pending}", compile_clause(True, sentence, scope, cards)
        case t.Group(cards, on):
            yield "grouping", compile_clause(True, sentence, scope, cards, on)
        case t.Alone(cards):
            yield "alone", compile_clause(True, sentence, scope, cards)
        case t.CountsAs(cards, other):
            yield "counts as", compile_clause(compile_face(other, scope), sentence, scope, cards)


def _about_speech(sentence: t.Sentence, scope: Scope) -> Iterator[tuple[str, Clause]]:
    def clause(*gives: Any) -> Clause:
        return compile_clause(gives, sentence, scope)

    match sentence:
        case t.Ban("say", phrases, price):
            for phrase in phrases:
                yield "bans", clause("say", compile_phrase(phrase, scope), compile_fine(price, scope))
        case t.Ban(conduct, _, price):
            yield "bans", clause(conduct, None, compile_fine(price, scope))
        case t.Order(phrase, place, price):
            yield "order", clause(_plain(phrase), place, compile_fine(price, scope))
        case t.Rename(old, new):
            yield "renaming", clause(_plain(old), _plain(new))
        case t.PointOfOrder(endings):
            yield "point of order", clause(*map(_plain, endings))
        case t.FreeSpeech():
            yield "free speech", clause()
        case t.Catchword(phrase):
            yield "catchwords", clause(_plain(phrase))
        case t.Honour(price=price):
            yield "honour", clause(compile_fine(replace(price, when_caught=False), scope))


def _plain(text: t.Text) -> str:
    return "".join(map(str, text.parts))
