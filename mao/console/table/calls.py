"""The key that says "Mau", in an open game that has such a call."""

from mao.cards import Card
from mao.evening.host import Host
from mao.moves import Move, Verb
from mao.referee import Rulebook
from mao.referee.advice import Advice
from mao.speech import words_of
from rules_dsl import tree as t

KEY = "m"


def usual_call(rules: Rulebook) -> str:
    """The first phrase that the game's rules ask for, if they are open."""
    for node in () if rules.secret else t.walk(tuple(map(rules.game.rules_of, rules.files))):
        if isinstance(node, t.Say) and node.phrases and isinstance(node.phrases[0], t.Text):
            return "".join(part for part in node.phrases[0].parts if isinstance(part, str))
    return ""


def call_for(host: Host, seat: int, cards: tuple[Card, ...]) -> str:
    return Advice(host.match.current, seat).play(cards, lambda *_: None).words if cards else ""


def is_a_catchword(rules: Rulebook, words: str) -> bool:
    """In a secret game that is a secret too."""
    catchwords = () if rules.secret else rules.on("catchwords")
    return any(words_of(words) == words_of(clause.gives[0]) for clause in catchwords)


def with_the_call(host: Host, seat: int, move: Move, usual: str) -> Move:
    """The key also says "Mau Mau" where that is due. Said to catch somebody, it plays no card."""
    owed = call_for(host, seat, move.cards)
    if not owed and is_a_catchword(host.match.rules, move.words or usual):
        return Move(Verb.SAY, words=move.words or usual)
    return move._replace(words=move.words or owed or usual)
