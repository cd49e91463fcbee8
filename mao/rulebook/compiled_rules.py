"""Compiled sentences, sorted by what they are about."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from mao.core.cards import Card
from mao.core.speech import Phrase
from mao.core.table import Fine
from mao.rulebook.clause_index import Clause
from mao.rulebook.compile_effects import Body
from mao.rulebook.context import Context
from rules_dsl.words import Conduct, Occasion

Price = Callable[[Context], Fine]


class Ban(NamedTuple):
    conduct: Conduct
    # Empty, unless it is a phrase that is banned.
    phrase: Callable[[Context], Phrase]
    price: Price


class Order(NamedTuple):
    phrase: str
    comes_first: bool
    price: Price


@dataclass(eq=False)
class CompiledRules:
    """Clauses in lists by what they are about, each list oldest first."""

    triggers: dict[Occasion, list[Clause[Body]]] = field(default_factory=lambda: defaultdict(list))

    # These give whether the card is allowed.
    permits: list[Clause[bool]] = field(default_factory=list)
    # The sentences that take the place of matching. Every other permit and ban outranks them.
    matching: list[Clause[bool]] = field(default_factory=list)
    # A demanded card needn't match, though any ban still holds.
    demands: list[Clause[bool]] = field(default_factory=list)
    jumping_in: list[Clause[bool]] = field(default_factory=list)
    drawing_out_of_turn: list[Clause[bool]] = field(default_factory=list)
    draw_bans: list[Clause[bool]] = field(default_factory=list)
    debt_answers: list[Clause[bool]] = field(default_factory=list)
    skip_answers: list[Clause[bool]] = field(default_factory=list)
    grouping: list[Clause[bool]] = field(default_factory=list)
    alone: list[Clause[bool]] = field(default_factory=list)
    not_last: list[Clause[bool]] = field(default_factory=list)
    counts_as: list[Clause[Callable[[Context], Card]]] = field(default_factory=list)

    bans: list[Clause[Ban]] = field(default_factory=list)
    phrase_order: list[Clause[Order]] = field(default_factory=list)
    # The usual words, and what they are said as.
    renamings: list[Clause[tuple[str, str]]] = field(default_factory=list)
    # The phrases that end one.
    points_of_order: list[Clause[tuple[str, ...]]] = field(default_factory=list)
    free_speech: list[Clause[bool]] = field(default_factory=list)
    catchwords: list[Clause[str]] = field(default_factory=list)
    honour_rules: list[Clause[Price]] = field(default_factory=list)

    def add(self, newer: "CompiledRules") -> None:
        for name, clauses in vars(newer).items():
            if clauses is newer.triggers:
                for occasion, triggers in newer.triggers.items():
                    self.triggers[occasion] += triggers
            else:
                getattr(self, name).extend(clauses)
