"""Words a game's own rules for a child, leaving out what its players have no need of."""

from dataclasses import replace
from typing import Any

from mao.games import Game
from rules_dsl import tree as t
from rules_dsl.drafts import prose


class Prose:
    """Words the sentences of one game, since how each is best put depends on the others that are told."""

    def __init__(self, game: Game, *, spoil: bool = False) -> None:
        rules = [rule for file in game.files if spoil or not file.secret for rule in game.rules_of(file)]
        self._sentences = tuple(sentence for rule in rules for sentence in rule.sentences)
        self._declarations = t.declarations(rules)
        # The game's own kinds of card, such as `a skipping card`, are spelled out as the cards that they stand for.
        self._members: dict[t.Kind, t.Cards] = {t.Kind((each.name,)): () for each in self._declarations}
        for each in self._sentences:
            if isinstance(each, t.Belongs):
                self._members[each.kind] = self._members.get(each.kind, ()) + each.cards

    def matters(self, sentence: t.Sentence) -> bool:
        """Whether a player of this game needs to be told a sentence."""
        match sentence:
            case t.Belongs() | t.Declare():
                return False
            case t.Alone() if not self._has(t.Group):
                return False
            case t.When(_, effects) if all(isinstance(each, t.Store) for each in effects):
                kept = {each.memory.name for each in effects if isinstance(each, t.Store)}
                return bool(kept & self._memories_spoken_of())
            case t.When(trigger):
                return bool(self._spelled_out(trigger.cards))
        return bool(self._spelled_out(getattr(sentence, "cards", t.ANY_CARD)))

    def sentence(self, sentence: t.Sentence) -> str:
        if isinstance(sentence, t.JumpIn) and sentence.allowed and _remembers(sentence):
            return f"{self.sentence(replace(sentence, test=None))[:-1]}, when the game offers the chance."
        rule = t.Rule(None, (t.mapped(sentence, self._in_this_game), *self._declarations))
        return " ".join(line.text for line in prose(rule) if line.sentence == 0)

    def _in_this_game(self, node: t.Node) -> t.Node:
        """Spell out a node's kinds of card and its penalty, and drop what the game has no use for."""
        match node:
            case t.Say(price=t.Price(None, ()) as price, optional=False):
                return replace(node, price=replace(price, cards=t.Number(1)))
            case t.Owe() if not self._has(t.Answer, pending="a debt"):
                return replace(node, more=False)
        fields = (name for name in ("cards", "on", "options") if isinstance(vars(node).get(name), tuple))
        spelled: dict[str, Any] = {name: self._spelled_out(getattr(node, name)) for name in fields}
        return replace(node, **{name: cards for name, cards in spelled.items() if cards})

    def _spelled_out(self, cards: t.Cards) -> t.Cards:
        return tuple(dict.fromkeys(each for kind in cards for each in self._members.get(kind, (kind,))))

    def _has(self, kind: type[t.Sentence], **fields: object) -> bool:
        return any(
            isinstance(each, kind) and fields.items() <= vars(each).items() for each in self._sentences
        )

    def _memories_spoken_of(self) -> set[str]:
        """Return the memory that players must track: all that is read, except by offers to play out of turn."""
        told = tuple(each for each in self._sentences if not isinstance(each, t.JumpIn))
        stored = {id(node.memory) for node in t.walk(told) if isinstance(node, t.Store)}
        return {node.name for node in t.walk(told) if isinstance(node, t.Memory) and id(node) not in stored}


def _remembers(sentence: t.Sentence) -> bool:
    return any(isinstance(node, t.Memory) for node in t.walk(sentence))
