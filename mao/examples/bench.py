"""A test bench for one rule: the rules without it, the rules with it, and a record of what it asks for."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from mao.games import Game, RuleFile
from mao.referee import Rulebook
from mao.referee.effects import Effect
from mao.referee.index import Clause
from mao.referee.moment import Moment
from mao.settings import MOST_PLAYERS
from rules_dsl import errors
from rules_dsl import tree as t

N = TypeVar("N", bound=t.Node)
# Nothing here waits for a person, or depends on how a table likes its calls.
_PLAIN = {
    "clock": "off",
    "begins": "at-the-deal",
    "direction": "left",
    "enforcement": "referee",
    "calls": "named",
    "new_rules": "none",
    "mystery": "0",
    "masquerade": "off",
    "last_hand": "off",
    "most_players": str(MOST_PLAYERS),
}
_SMALLEST_DECK = 32


class Watched(Rulebook):
    """A rulebook that notes what its newest rule's triggers ask for."""

    def __init__(self, game: Game, added: Sequence[RuleFile]) -> None:
        # A trigger may be weighed several times for one card. Its last word is the one that counts.
        self.asked: dict[tuple[str, int, int, int], Sequence[Effect]] = {}
        super().__init__(game, added)

    def _compile(self) -> dict[str, list[Clause]]:
        newest = self.added[-1].number
        return {
            shelf: [
                self._watch(shelf, each)
                if each.rule == newest and isinstance(each.sentence, t.When)
                else each
                for each in clauses
            ]
            for shelf, clauses in super()._compile().items()
        }

    def _watch(self, shelf: str, clause: Clause) -> Clause:
        def run(moment: Moment) -> Sequence[Effect]:
            effects: Sequence[Effect] = clause.gives(moment)
            self.asked[shelf, id(clause), moment.seat, len(moment.below)] = effects
            return effects

        return clause._replace(gives=run)


class Bench:
    """Raises `RuleError` for a text that is no rule."""

    def __init__(self, game: Game, text: str, older: Sequence[RuleFile] = ()) -> None:
        self.game = _plain(game)
        self.text = text
        self.number = max((file.number for file in older), default=0) + 1
        file = RuleFile("", text, True, self.number)
        self.rules = self.game.rules_of(file)
        if not self.rules:
            raise errors.empty_rule(t.Place())
        self.after = Watched(self.game, [*older, file])
        self._nodes = list(t.walk(self.rules))

    @classmethod
    def in_the_open(cls, game: Game, text: str) -> "Bench":
        """With the open rules only, so that nothing found here can give a secret one away."""
        files = [file for file in game.files if not file.secret]
        known = Game(game.name, game.title, game.choices, tuple(files)).kinds
        # A secret kind of card keeps its name, so that the rule still reads, but has no members.
        files += [RuleFile(kind, f"kind {kind}", False) for kind in game.kinds if kind not in known]
        return cls(Game(game.name, game.title, game.choices, tuple(files)), text)

    @cached_property
    def before(self) -> Rulebook:
        return Rulebook(self.game, self.after.added[:-1])

    def parts(self, *kinds: type[N]) -> list[N]:
        return [node for node in self._nodes if isinstance(node, kinds)]

    def mentions(self, *words: str) -> bool:
        """Whether any fact, attribute or trigger of the rule has one of these words in its name."""
        return any(word in name for name in self._names for word in words)

    @cached_property
    def _names(self) -> list[str]:
        return [
            *(fact.name for fact in self.parts(t.Fact)),
            *(part.attribute for part in self.parts(t.Part)),
            *(f"{trigger.event} {trigger.manner}" for trigger in self.parts(t.Trigger)),
            *(answer.pending for answer in self.parts(t.Answer)),
        ]


def _plain(game: Game) -> Game:
    """Four seats must fit, however small the game's own table or deck."""
    settings = game.settings
    decks = max(settings.decks, -(-_SMALLEST_DECK // (4 * len(settings.ranks))))
    hand_size = min(settings.hand_size, decks * len(settings.ranks) - 1)
    sizes = {"decks": str(decks), "hand_size": str(hand_size)}
    return Game(game.name, game.title, {**game.choices, **_PLAIN, **sizes}, game.files)
