"""A test bench for one rule: the rules without it, the rules with it, and a record of what it asks for."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from mao.core.settings import MOST_PLAYERS
from mao.core.speech import Phrase
from mao.core.table import Table
from mao.games import Game, RuleFile
from mao.rulebook import Rulebook
from mao.rulebook.clause_index import Clause
from mao.rulebook.compile_effects import Body
from mao.rulebook.compile_sentences import Kinds, kinds_in
from mao.rulebook.compile_values import Scope, compile_phrase
from mao.rulebook.compiled_rules import CompiledRules
from mao.rulebook.context import Context, Failure
from mao.rulebook.effects import Effect
from rules_dsl import syntax_errors
from rules_dsl import tree as t
from rules_dsl.types import Types
from rules_dsl.words import Attribute, Manner, Occasion
from rules_dsl.words import FactName as F

N = TypeVar("N", bound=t.Node)
# Where the size of the table is not known.
SEATS = 4
Word = F | Attribute | Occasion | Manner
HAND_SIZES = (F.HAND_SIZE, F.HAND_SIZE_BEFORE, Attribute.HAND_SIZE, Occasion.HAND_CHANGES_SIZE)
HAND_VALUES = (F.HIGHEST_VALUE_IN_HAND, F.LOWEST_VALUE_IN_HAND)
PHRASES_HEARD = (Occasion.SAYS, Occasion.DOES)
SPEAKING = (*PHRASES_HEARD, Occasion.SPEAKS)
AT_THE_DEAL = (Occasion.TURNED_UP, Occasion.HAND_STARTS)
# Nothing here waits for a person, or depends on how a table likes its calls.
_PLAIN = {
    "clock": "off",
    "begins": "at-the-deal",
    "direction": "left",
    "calls": "named",
    "new_rules": "none",
    "mystery": "0",
    "masquerade": "off",
    "last_hand": "off",
    "most_players": str(MOST_PLAYERS),
}
_SMALLEST_DECK = 32
_PROPS = """
when an odd card is played: the player must say "Hi"
when a prime card is played: the player must say "{card}"
"""


class Watched(Rulebook):
    """A rulebook that notes what its newest rule's triggers ask for."""

    def __init__(self, game: Game, added: Sequence[RuleFile]) -> None:
        # A trigger may be run several times for one card. Its last word is the one that counts.
        self.asked: dict[tuple[Occasion, int, int, int], Sequence[Effect]] = {}
        super().__init__(game, added)

    def add(self, newer: CompiledRules) -> None:
        watched = {
            occasion: [
                self._watch(occasion, each) if each.rule == self.added[-1].number else each
                for each in clauses
            ]
            for occasion, clauses in newer.triggers.items()
        }
        super().add(replace(newer, triggers=watched))

    def _watch(self, occasion: Occasion, clause: Clause[Body]) -> Clause[Body]:
        def run(context: Context) -> Sequence[Effect]:
            effects = self.asked[occasion, id(clause), context.seat, len(context.below)] = clause.gives(
                context
            )
            return effects

        return clause._replace(gives=run, steady=False)


class Bench:
    """Raises `RuleError` for a text that is no rule."""

    def __init__(self, game: Game, text: str, older: Sequence[RuleFile] = (), seats: int = SEATS) -> None:
        self.text, self.seats = text, seats
        self.number = max((file.number for file in older), default=0) + 1
        file = RuleFile("", text, True, self.number)
        self.rules = game.rules_of(file)
        if not self.rules:
            raise syntax_errors.empty_rule(t.Place())
        self._nodes, self._parts = list(t.walk(self.rules)), dict[object, list[Any]]()
        # Only where the players enforce can anyone get away with anything.
        self.game = _plain(
            game, game.settings.enforcement if self.mentions(Occasion.GETS_AWAY) else "referee", seats
        )
        self.after = Watched(self.game, [*older, file])

    @classmethod
    def in_the_open(cls, game: Game, text: str, seats: int = SEATS) -> "Bench":
        """With the open rules only, so that nothing found here can give a secret one away."""
        files = [file for file in game.files if not file.secret]
        known = replace(game, files=tuple(files)).kinds
        # A secret kind of card keeps its name, so that the rule still reads, but has no members.
        files += [RuleFile(kind, f"kind {kind}", False) for kind in game.kinds if kind not in known]
        return cls(replace(game, files=tuple(files)), text, seats=seats)

    def with_props(self) -> "Bench":
        """A rule about what older rules call for is given some that are nobody's secret."""
        if not self.is_about_other_rules:
            return self
        game = replace(self.game, files=(*self.game.files, RuleFile("props", _PROPS, False)))
        return Bench(game, self.text, seats=self.seats)

    @property
    def is_about_other_rules(self) -> bool:
        return self.mentions(F.PHRASES_OWED, F.CARD_NAME_OWED)

    @cached_property
    def before(self) -> Rulebook:
        return Rulebook(self.game, self.after.added[:-1])

    def parts(self, *kinds: type[N]) -> list[N]:
        if kinds not in self._parts:
            self._parts[kinds] = [node for node in self._nodes if isinstance(node, kinds)]
        return self._parts[kinds]

    def mentions(self, *words: Word) -> bool:
        return not self._words.isdisjoint(words)

    @property
    def is_about_debts(self) -> bool:
        return self.mentions(F.DEBT, Occasion.DEBT_PAID) or self._answers("a debt")

    @property
    def is_about_skips(self) -> bool:
        return self.mentions(F.FACING_SKIP) or self._answers("a skip")

    def _answers(self, pending: str) -> bool:
        return any(each.pending == pending for each in self.parts(t.Answer))

    @property
    def sentences(self) -> list[t.Sentence]:
        return [sentence for rule in self.rules for sentence in rule.sentences]

    def heard(self, table: Table, seat: int) -> list[str]:
        """The phrases and gestures that the rule is listening for just now, as they would be typed."""
        lines = []
        for phrase, gesture in self._listening:
            with suppress(Failure):
                text = phrase(Context.of_top_card(table, seat)).text
                lines += [f"*{text}*" if gesture else text] if text else []
        return lines

    @cached_property
    def scope(self) -> Scope:
        kinds: Kinds = {}
        for file in self.after.files:
            kinds = kinds_in(self.game.rules_of(file), kinds)
        return Scope(
            Types({each.name: each for each in self.parts(t.Declare)}), kinds, f"#{self.number}", self.number
        )

    @cached_property
    def _listening(self) -> list[tuple[Callable[[Context], Phrase], bool]]:
        heard: list[tuple[t.Value, bool]] = [
            (each, False) for ban in self.parts(t.Ban) for each in ban.phrases
        ]
        heard += [(says.phrase, False) for says in self.parts(t.Says)]
        heard += [
            (each.phrase, each.occasion is Occasion.DOES) for each in self.parts(t.Trigger) if each.phrase
        ]
        return [(compile_phrase(phrase, self.scope), gesture) for phrase, gesture in heard]

    @cached_property
    def _words(self) -> set[Word | None]:
        return {
            *(fact.name for fact in self.parts(t.Fact)),
            *(part.attribute for part in self.parts(t.Part)),
            *(word for trigger in self.parts(t.Trigger) for word in (trigger.occasion, trigger.manner)),
        }


def _plain(game: Game, enforcement: str, seats: int) -> Game:
    """Four seats at least must fit, however small the game's own table or deck."""
    settings = game.settings
    decks = max(settings.decks, -(-_SMALLEST_DECK // (4 * len(settings.ranks))))
    hand_size = min(settings.hand_size, 4 * decks * len(settings.ranks) // max(seats, SEATS) - 1)
    own = {"decks": str(decks), "hand_size": str(hand_size), "enforcement": enforcement}
    return replace(game, choices={**game.choices, **_PLAIN, **own})
