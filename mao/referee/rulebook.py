"""The rules in force, compiled once and shelved by what they are about."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from mao.cards import FACES, Card
from mao.games import Game, RuleFile
from mao.games.game import MOST_ADDED_RULES, rules_in
from mao.referee.effects import Effect
from mao.referee.index import Clause, Index, Precedents, Verdicts
from mao.referee.moment import Failure, Moment
from mao.referee.sentences import Kinds, compile_file, kinds_in
from rules_dsl import tree as t

_FrozenKinds = tuple[tuple[str, frozenset[Card]], ...]
# Rules on these shelves have a say in even the plainest move, or in how its words are heard.
_WATCHING = (
    *("a turn starts", "a hand changes size", "picked up", "drawn", "a debt is paid"),
    *("a player speaks", "renaming", "order"),
)


class _Chapter(NamedTuple):
    """One file, compiled: each clause with its shelf."""

    clauses: tuple[tuple[str, Clause], ...]
    secret: bool
    when_caught: bool
    uses_choices: bool


class Rulebook:
    def __init__(self, game: Game, added: Sequence[RuleFile] = ()) -> None:
        self.game = game
        self.settings = game.settings
        self.added = tuple(added)
        self.files = (*game.files, *added)
        kinds = _shared_kinds(game.files, game.kinds)
        self._chapters = chapters = [_compiled(file, game.kinds, kinds) for file in self.files]
        self.secret = any(chapter.secret for chapter in chapters)
        self.left_to_players = self.settings.enforcement == "players" or any(
            chapter.when_caught for chapter in chapters
        )

        shelves = self._compile()
        self.played = Index(shelves.pop("played", ()))
        # Where only one answer is possible the newest rule wins, so these are read backwards.
        self.legality = Index(reversed(shelves.pop("legality", [])))
        self.counts_as = shelves.pop("counts as", [])[::-1]
        self.jumping_in = shelves.pop("jumping in", [])[::-1]
        self.bans = shelves.pop("bans", [])
        # The other clauses about something, oldest first. A trigger's shelf is its event.
        self.on: Callable[[str], Sequence[Clause]] = defaultdict(list, shelves).__getitem__

        # What can be known of most plays without running a rule.
        self.recast = frozenset[Card]().union(*(each.cards or FACES for each in self.counts_as))
        self.verdicts = cache(partial(Verdicts, self.legality, self.recast))
        self.precedents = Precedents(self.played, self.recast)
        self.watchful = any(map(self.on, _WATCHING))
        self.uses_choices = any(chapter.uses_choices for chapter in chapters)

        # The cards that may count as something else, depending on what their player names.
        self.shapeshifters: frozenset[Card] = frozenset().union(
            *(each.cards or FACES for each in self.counts_as if _uses_a_choice(each.sentence))
        )

    def with_rule(self, text: str, author: int | None = None) -> "Rulebook":
        """This book and one more secret rule. Raises `RuleError`."""
        number = max((file.number for file in self.added), default=0) + 1
        return Rulebook(self.game, [*self.added, RuleFile("", text, True, number, author)])

    def _compile(self) -> dict[str, list[Clause]]:
        shelves = defaultdict(list)
        for chapter in self._chapters:
            for shelf, clause in chapter.clauses:
                shelves[shelf].append(clause)
        return shelves


@lru_cache(maxsize=64)
def _shared_kinds(files: tuple[RuleFile, ...], names: tuple[str, ...]) -> _FrozenKinds:
    kinds: Kinds = {}
    for file in files:
        kinds = kinds_in(rules_in(file.text, file.source, names), kinds)
    return tuple(kinds.items())


@lru_cache(maxsize=2 * MOST_ADDED_RULES)
def _compiled(file: RuleFile, names: tuple[str, ...], kinds: _FrozenKinds) -> _Chapter:
    """Kept, because each new rule makes a new book of all the old ones."""
    rules = rules_in(file.text, file.source, names)
    return _Chapter(
        tuple(compile_file(file, rules, kinds_in(rules, dict(kinds)))),
        secret=file.secret and bool(rules),
        when_caught=any(isinstance(node, t.Price) and node.when_caught for node in t.walk(rules)),
        uses_choices=_uses_a_choice(rules),
    )


def _uses_a_choice(tree: object) -> bool:
    return any(isinstance(node, t.Fact) and node.name.startswith("the named") for node in t.walk(tree))


def gather(clauses: Iterable[Clause], moment: Moment) -> list[Effect]:
    """Run triggers that fit, oldest first. One that fails leaves no trace."""
    effects: list[Effect] = []
    moment.effects = effects
    for clause in clauses:
        written = moment.written
        try:
            if clause.test is None or clause.test(moment):
                effects += clause.gives(moment)
        except Failure:
            moment.written = written
    return effects


def newest(clauses: Iterable[Clause], moment: Moment) -> Clause | None:
    """The first clause that applies, of those shelved newest first."""
    return next((clause for clause in clauses if clause.applies(moment)), None)
