"""What a rule does, leaving aside when it does it."""

from collections.abc import Hashable

from mao.core.speech import words_of
from mao.games import Game, RuleFile
from rules_dsl import tree as t


def have_an_effect_in_common(game: Game, one: str, other: str) -> bool:
    return not _effects(game, one).isdisjoint(_effects(game, other))


def _effects(game: Game, text: str) -> set[Hashable]:
    return {effect for node in t.walk(game.rules_of(RuleFile("", text))) for effect in _effects_of(node)}


def _effects_of(node: t.Node) -> list[Hashable]:
    """Forms that a player couldn't be expected to tell apart count as one."""
    match node:
        case t.Say(phrases=phrases) | t.Ban(phrases=phrases) if phrases:
            return [(type(node), _words(phrase)) for phrase in phrases]
        case t.Announce(phrase) | t.LastTo(phrase):
            return [(type(node), _words(phrase))]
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
        case t.When() | t.Store() | t.Declare() | t.Belongs() | t.OwnList():
            return []
    return [type(node)] if isinstance(node, t.Conditional) else []


def _words(phrase: t.Value) -> frozenset[str]:
    """Those that are written out, however often they are said."""
    parts = [part for node in t.walk(phrase) if isinstance(node, t.Text) for part in node.parts]
    return frozenset(word for part in parts if isinstance(part, str) for word in words_of(part, gesture=True))
