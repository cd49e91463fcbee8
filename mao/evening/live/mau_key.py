"""The key that says "Mau", in an open game that has such a phrase."""

from mao.core.cards import Card
from mao.core.moves import Move, Verb
from mao.core.speech import words_of
from mao.match import Match
from mao.referee.advice import Advice
from mao.rulebook import Rulebook
from rules_dsl import tree as t

KEY = "m"


def usual_phrase(rules: Rulebook) -> str:
    """The first phrase that the game's rules ask for, if they are open."""
    for node in () if rules.secret else t.walk(tuple(map(rules.game.rules_of, rules.files))):
        if isinstance(node, t.Say) and node.phrases and isinstance(node.phrases[0], t.Text):
            return "".join(part for part in node.phrases[0].parts if isinstance(part, str))
    return ""


def words_owed(match: Match, seat: int, cards: tuple[Card, ...]) -> str:
    return Advice(match.current, seat).play(cards, lambda *_: None).words if cards else ""


def is_a_catchword(rules: Rulebook, words: str) -> bool:
    """In a secret game that is a secret too."""
    catchwords = () if rules.secret else rules.catchwords
    return any(words_of(words) == words_of(clause.gives) for clause in catchwords)


def with_the_phrase(match: Match, seat: int, move: Move, usual: str) -> Move:
    """The key also says "Mau Mau" where that is due. Said to catch somebody, it plays no card."""
    owed = words_owed(match, seat, move.cards)
    if not owed and is_a_catchword(match.rules, move.words or usual):
        return Move(Verb.SAY, words=move.words or usual)
    return move._replace(words=move.words or owed or usual)
