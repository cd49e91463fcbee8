"""The key that says "Mau", in an open game that has such a call."""

from mao.cards import Card
from mao.evening.host import Host
from mao.referee import Rulebook
from mao.referee.advice import Advice
from rules_dsl import tree as t

KEY = "m"


def usual_call(rules: Rulebook) -> str:
    """The first phrase that the game's rules ask for, if they are open."""
    for node in () if rules.secret else t.walk(tuple(map(rules.game.rules_of, rules.files))):
        if isinstance(node, t.Say) and node.phrases and isinstance(node.phrases[0], t.Text):
            return "".join(part for part in node.phrases[0].parts if isinstance(part, str))
    return ""


def call_for(host: Host, seat: int, cards: tuple[Card, ...]) -> str:
    """What these cards call for, since the key must also say "Mau Mau" where that is due."""
    return Advice(host.match.current, seat).play(cards, lambda *_: None).words if cards else ""
