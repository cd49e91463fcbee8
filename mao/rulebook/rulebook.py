"""The rules in force, compiled once and indexed by what they are about."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from mao.core.cards import FACES, Card
from mao.games import Game, RuleFile
from mao.games.game import MOST_ADDED_RULES, rules_in
from mao.rulebook.clause_index import Clause, ClauseIndex, ForecastCache, LegalityCache
from mao.rulebook.compile_effects import Body, looks_in_other_hands
from mao.rulebook.compile_sentences import compile_file, kinds_in
from mao.rulebook.compile_values import faces_with
from mao.rulebook.compiled_rules import CompiledRules
from mao.rulebook.context import Context, Failure
from mao.rulebook.effects import Effect
from rules_dsl import tree as t
from rules_dsl.words import CHOICES, Occasion, Type

_FrozenKinds = tuple[tuple[str, frozenset[Card]], ...]

_MOST_SEATINGS = 16
_JOKERS = RuleFile("jokers", "a card may be played if previous suit is nothing\na joker may be played", False)


class _CompiledFile(NamedTuple):
    rules: CompiledRules
    secret: bool
    when_caught: bool
    uses_choices: bool
    looks_in_other_hands: bool


class Rulebook(CompiledRules):
    """A game's rules and those added to it, with the indexes and caches that the referee reads."""

    def __init__(self, game: Game, added: Sequence[RuleFile] = ()) -> None:
        super().__init__()
        self.game = game
        self.settings = game.settings
        self.added = tuple(added)
        self.files = (*game.files, *added)
        kinds = _shared_kinds(game.files, game.kinds)
        compiled = [_compiled(file, game.kinds, kinds) for file in self.files]
        for file in compiled:
            self.add(file.rules)
        self.secret = any(file.secret for file in compiled)
        when_caught = any(file.when_caught for file in compiled)
        self.left_to_players = when_caught or self.settings.enforcement == "players"
        self.uses_choices = any(file.uses_choices for file in compiled)
        self.looks_in_other_hands = any(file.looks_in_other_hands for file in compiled)

        self.played = ClauseIndex(self.triggers[Occasion.PLAYED])
        # Newest first, since that is the one that decides.
        self.legality = ClauseIndex(reversed(self._rulings()))
        # The cards that may count as something else.
        self.may_count_as_another = _cards_of(self.counts_as)
        # For each card, the choices that can decide whether it may be played.
        self.deciding_choices: dict[Card, list[Type]] = {}
        rulings: list[Clause[Any]] = [*self.counts_as, *self.matching, *self.permits]
        for clause in rulings if self.uses_choices else ():
            for thing in _choices_in(clause.sentence):
                for card in clause.cards or FACES:
                    self.deciding_choices.setdefault(card, []).append(thing)
        # The cards that may have a price to pay for leave.
        self.tolled = _cards_of([each for each in (*self.permits, *self.jumping_in) if each.toll])
        played, uncacheable = self.played, self.may_count_as_another | self.tolled
        self.forecast_cache = lru_cache(_MOST_SEATINGS)(lambda *seating: ForecastCache(played, uncacheable))
        self.verdicts = cache(partial(LegalityCache, self.legality, self.may_count_as_another))

    @property
    def usual_matching(self) -> list[Clause[bool]]:
        """The clause that cards must match, if there is one: the game's first permit, if that is about any card."""
        first = self.permits[:1]
        return [
            each for each in first if each.gives and not (each.rule or each.cards or each.on or each.toll)
        ]

    def _rulings(self) -> list[Clause[bool]]:
        """List the clauses that say whether a card may be played, weakest first."""
        usual = self.usual_matching
        return [*usual, *self.matching, *self._for_jokers(), *self.demands, *self.permits[len(usual) :]]

    def _for_jokers(self) -> list[Clause[bool]]:
        """List the default permits for jokers, which match nothing and would otherwise stop the game."""
        on_a_joker, a_joker = _compiled(_JOKERS, (), ()).rules.permits
        placed = any(
            clause.gives and clause.cards and clause.cards <= faces_with("joker") for clause in self.permits
        )
        return [on_a_joker] if placed else [on_a_joker, a_joker]

    def with_rule(self, text: str, author: int | None = None) -> "Rulebook":
        """Return this book with one more secret rule. Raises `RuleError`."""
        return Rulebook(self.game, [*self.added, next_rule(self.added, text, author)])


def next_rule(added: Sequence[RuleFile], text: str, author: int | None = None) -> RuleFile:
    """Return the file of a secret rule that is added after these."""
    return RuleFile("", text, True, max((file.number for file in added), default=0) + 1, author)


def _cards_of(clauses: Sequence[Clause[Any]]) -> frozenset[Card]:
    return frozenset[Card]().union(*(each.cards or FACES for each in clauses))


@lru_cache(maxsize=64)
def _shared_kinds(files: tuple[RuleFile, ...], names: tuple[str, ...]) -> _FrozenKinds:
    rules = [rule for file in files for rule in rules_in(file.text, file.source, names)]
    return tuple(kinds_in(rules, {}).items())


@lru_cache(maxsize=2 * MOST_ADDED_RULES)
def _compiled(file: RuleFile, names: tuple[str, ...], kinds: _FrozenKinds) -> _CompiledFile:
    """Compile a file. It is cached, because each new rule makes a new book of all the old ones."""
    rules = rules_in(file.text, file.source, names)
    return _CompiledFile(
        compile_file(file, rules, kinds_in(rules, dict(kinds))),
        secret=file.secret and bool(rules),
        when_caught=any(isinstance(node, t.Price) and node.when_caught for node in t.walk(rules)),
        uses_choices=bool(_choices_in(rules)),
        looks_in_other_hands=looks_in_other_hands(rules),
    )


def _choices_in(tree: object) -> list[Type]:
    facts = dict.fromkeys(node.name for node in t.walk(tree) if isinstance(node, t.Fact))
    return [fact.type for fact in facts if fact in CHOICES]


def run_clauses(clauses: Iterable[Clause[Body]], context: Context) -> list[Effect]:
    """Run triggers that fit, oldest first. One that fails leaves no trace."""
    effects: list[Effect] = []
    context.effects = effects
    for clause in clauses:
        written = context.written
        try:
            if clause.test is None or clause.test(context):
                effects += clause.gives(context)
        except Failure:
            context.written = written
    return effects
