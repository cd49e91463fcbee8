"""Fits a rule to a masquerade. Its author is found by whom it catches, so it must catch people more than once."""

from dataclasses import replace

from mao.games import Game
from mao.trials.features import Feature, features_of
from rules_dsl import read_back
from rules_dsl import tree as t

CALL = "Something is missing"


def can_catch(game: Game, text: str) -> bool:
    """Whether a player could break this rule. Nobody can break one that only deals cards, or allows more."""
    nodes = t.walk(game.parse(text))
    parts = [node for node in nodes if isinstance(node, t.Sentence | t.Effect)]
    return any(Feature.UNBREAKABLE not in features_of(part) for part in parts)


def as_sealed(game: Game, text: str) -> str:
    """Return a rule in the plain form in which it is kept.

    At a masquerade its calls don't quote its phrases, or one would teach the whole table.
    """
    if not game.settings.masquerade:
        return game.plain_text(text)

    def with_vague_call(node: t.Node) -> t.Node:
        if isinstance(node, t.Say) and node.phrases and not (node.optional or node.price.calls):
            return replace(node, price=replace(node.price, calls=(t.Text((CALL,)),)))
        return node

    return read_back(t.mapped(game.parse(text), with_vague_call))
