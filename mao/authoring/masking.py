"""What a masquerade needs of a rule. Its author is found by whom it catches, so it must catch people more than once."""

from dataclasses import replace

from mao.games import Game, RuleFile
from rules_dsl import read_back
from rules_dsl import tree as t

CALL = "Something is missing"
_CANNOT_BE_BROKEN = (t.When, t.Declare, t.Store, t.Draw, t.Announce, t.JumpIn, t.Answer, t.FreeDraw)


def can_catch(game: Game, text: str) -> bool:
    """Nobody can break a rule that only deals cards, or allows more."""
    parts = [
        node for node in t.walk(game.rules_of(RuleFile("", text))) if isinstance(node, t.Sentence | t.Effect)
    ]
    return not all(
        isinstance(it, _CANNOT_BE_BROKEN) or (isinstance(it, t.Permit) and it.allowed) for it in parts
    )


def as_sealed(game: Game, text: str) -> str:
    """The plain form. At a masquerade its calls don't quote its phrases, or one would teach the whole table."""
    if not game.settings.masquerade:
        return game.plain_text(text)

    def veiled(node: t.Node) -> t.Node:
        if isinstance(node, t.Say) and node.phrases and not (node.optional or node.price.calls):
            return replace(node, price=replace(node.price, calls=(t.Text((CALL,)),)))
        return node

    return read_back(t.mapped(game.rules_of(RuleFile("", text)), veiled))
