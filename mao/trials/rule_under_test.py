"""Sets one rule up to be tried: its tree, its features, and the rulebooks with and without it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from mao.core.cards import Card
from mao.core.moves import Move, Verb
from mao.core.settings import MOST_PLAYERS
from mao.core.speech import Phrase
from mao.core.table import Table
from mao.games import Game, RuleFile
from mao.referee import Referee
from mao.referee.advice import Advice
from mao.referee.legality import contexts
from mao.rulebook import Rulebook
from mao.rulebook.clause_index import Clause
from mao.rulebook.compile_effects import Body
from mao.rulebook.compile_sentences import kinds_in
from mao.rulebook.compile_values import Scope, compile_phrase
from mao.rulebook.compiled_rules import CompiledRules
from mao.rulebook.context import Context, Failure
from mao.rulebook.effects import Effect
from mao.rulebook.lowering import lower
from mao.rulebook.rulebook import next_rule
from mao.trials.features import Feature, features_in
from mao.trials.scenario import USUAL_SEATS
from rules_dsl import read_back, syntax_errors
from rules_dsl import tree as t
from rules_dsl.types import Types
from rules_dsl.words import Occasion

N = TypeVar("N", bound=t.Node)
# Nothing here waits for a person, or depends on how a table likes its calls.
_TRIAL_SETTINGS = {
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


class RecordingRulebook(Rulebook):
    """A rulebook that records the effects that its newest rule asks for."""

    def __init__(self, game: Game, added: Sequence[RuleFile]) -> None:
        # A trigger may be run several times for one card. Its last word is the one that counts.
        self.recorded: dict[tuple[Occasion, int, int, int], Sequence[Effect]] = {}
        super().__init__(game, added)

    def add(self, newer: CompiledRules) -> None:
        """Add a file's compiled clauses, wrapping the newest rule's triggers so that they are recorded."""
        recording = {
            occasion: [
                self._recording(occasion, each) if each.rule == self.added[-1].number else each
                for each in clauses
            ]
            for occasion, clauses in newer.triggers.items()
        }
        super().add(replace(newer, triggers=recording))

    def effects(self, *, stood: bool = True) -> list[Effect]:
        """Return what has been recorded. A card that is sent back has its rules run too, but nothing comes of them."""
        return [
            effect
            for (occasion, *_), effects in self.recorded.items()
            if stood or occasion is not Occasion.PLAYED
            for effect in effects
        ]

    def _recording(self, occasion: Occasion, clause: Clause[Body]) -> Clause[Body]:
        def run(context: Context) -> Sequence[Effect]:
            effects = clause.gives(context)
            self.recorded[occasion, id(clause), context.seat, len(context.below)] = effects
            return effects

        return clause._replace(gives=run, cacheable=False)


class RuleUnderTest:
    """One rule, parsed and compiled on top of a game that is set up for trials.

    Raises `RuleError` for a text that is no rule.
    """

    def __init__(
        self, game: Game, text: str, older: Sequence[RuleFile] = (), seats: int = USUAL_SEATS
    ) -> None:
        self.text, self.older, self.seats = text, tuple(older), seats
        file = next_rule(older, text)
        self.number, self.rules = file.number, game.rules_of(file)
        if not self.rules:
            raise syntax_errors.empty_rule(t.Place())
        self._nodes = list(t.walk(self.rules))
        self.features = features_in(self.rules)
        # Only where the players enforce can anyone get away with anything.
        enforcement = game.settings.enforcement if self.mentions(Feature.UNCALLED_OFFENCES) else "referee"
        self.game = _for_trials(game, enforcement, seats)
        self.book_with = RecordingRulebook(self.game, [*older, file])

    @classmethod
    def in_the_open(cls, game: Game, text: str, seats: int = USUAL_SEATS) -> "RuleUnderTest":
        """Set a rule up among the game's open rules only, so that no result can give a secret one away."""
        files = [file for file in game.files if not file.secret]
        known = replace(game, files=tuple(files)).kinds
        # A secret kind of card keeps its name, so that the rule still reads, but has no members.
        files += [RuleFile(kind, f"kind {kind}", False) for kind in game.kinds if kind not in known]
        return cls(replace(game, files=tuple(files)), text, seats=seats)

    @cached_property
    def book_without(self) -> Rulebook:
        """The rulebook as it stands before this rule is added."""
        return Rulebook(self.game, self.book_with.added[:-1])

    def nodes(self, *kinds: type[N]) -> list[N]:
        """Return the nodes of the rule's tree that are of these types."""
        return [node for node in self._nodes if isinstance(node, kinds)]

    @cached_property
    def _lowered(self) -> list[t.Node]:
        """Every node of the rule as the referee runs it, with counters and flags for its spells, titles and counts."""
        return [node for rule in lower(self.rules) for each in rule for node in t.walk(each.sentence)]

    @cached_property
    def memory(self) -> dict[str, t.Declare]:
        """All that the referee remembers for the rule, by name."""
        return {each.name: each for each in self._lowered if isinstance(each, t.Declare)}

    def mentions(self, features: Feature) -> bool:
        """Whether the rule has any of these features."""
        return bool(self.features & features)

    def sees_alike(self, card: Card, other: Card) -> bool:
        """Whether two cards are of the same kinds, among those that the rule names."""
        kinds = (self.scope.faces((kind,)) for kind in self.nodes(t.Kind))
        return all((card in kind) == (other in kind) for kind in kinds)

    def changes_the_play(self, table: Table, seat: int, move: Move) -> bool:
        """Whether the rule forbids something that this player could usually do, or allows or alters their move."""
        if move.verb not in (Verb.PLAY, Verb.DRAW):
            return False
        referees = Referee(self.book_with, table), Referee(self.book_without, table)
        ruled, usual = (Advice(referee, seat) for referee in referees)
        if (usual.may_draw() and not ruled.may_draw()) or not {*usual.playable()} <= {*ruled.playable()}:
            return True
        if move.verb is Verb.DRAW:
            return False
        faces = {contexts(referee.judging, seat, move.cards)[-1].card for referee in referees}
        return len(faces) > 1 or not usual.stands(move.cards)

    @property
    def sentences(self) -> list[t.Sentence]:
        """All the rule's sentences, whatever titles divide them."""
        return [sentence for rule in self.rules for sentence in rule.sentences]

    def cue_phrases(self, table: Table, seat: int) -> list[str]:
        """Return the phrases and gestures that the rule is listening for just now, as they would be typed."""
        lines = []
        for phrase, gesture in self._compiled_cues:
            with suppress(Failure):
                if text := phrase(Context.of_top_card(table, seat)).text:
                    lines.append(f"*{text}*" if gesture else text)
        return lines

    @cached_property
    def scope(self) -> Scope:
        """The names and kinds of card that are needed to compile a part of this rule."""
        kinds = kinds_in([rule for file in self.book_with.files for rule in self.game.rules_of(file)], {})
        return Scope(Types(self.memory), kinds, f"#{self.number}", self.number)

    @cached_property
    def _compiled_cues(self) -> list[tuple[Callable[[Context], Phrase], bool]]:
        cues: list[tuple[t.Value, bool]] = []
        for node in self._lowered:
            match node:
                case t.Ban(phrases=phrases):
                    cues += [(phrase, False) for phrase in phrases]
                case t.Says(phrase):
                    cues.append((phrase, False))
                case t.Trigger(occasion, phrase=cue) if cue:
                    cues.append((cue, occasion is Occasion.DOES))
        return [(compile_phrase(phrase, self.scope), gesture) for phrase, gesture in cues]


def _for_trials(game: Game, enforcement: str, seats: int) -> Game:
    """Return the game with settings fit for trials.

    Four seats at least must fit, however small its own table or deck.
    """
    settings = game.settings
    decks = max(settings.decks, -(-_SMALLEST_DECK // (4 * len(settings.ranks))))
    hand_size = min(settings.hand_size, 4 * decks * len(settings.ranks) // max(seats, USUAL_SEATS) - 1)
    own = {"decks": str(decks), "hand_size": str(hand_size), "enforcement": enforcement}
    return replace(game, choices={**game.choices, **_TRIAL_SETTINGS, **own})


def untitled(game: Game, text: str) -> str:
    """Return just a rule's sentences, so that titles, comments and layout have no say in a verdict."""
    rules = game.parse(text)
    return read_back([t.Rule(None, tuple(sentence for each in rules for sentence in each.sentences))])
