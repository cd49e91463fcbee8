"""The save format: every kind of record that is stored, and its fields.

The names here are the format, so classes and attributes may be renamed freely: `stored=attribute` maps one to
the other. A field with a default may be added. Any other change needs a new version and a migration.
"""

from typing import Any

from mao.core import events, table
from mao.core.calls import Call, CallKind
from mao.core.speech import Phrase
from mao.games import Game, RuleFile
from mao.match import Standing
from mao.saves import records

VERSION = 2

RECORDS: dict[str, tuple[Any, str]] = {
    "Setup": (records.Setup, "game names bots seed"),
    "Game": (Game, "name title choices files lots templates lots_are_drawn"),
    "RuleFile": (RuleFile, "source text secret number author"),
    "Snapshot": (records.Snapshot, "table standing before_last_move ledger rules_in_force"),
    "Standing": (Standing, "scores seats champion"),
    "Ledger": (
        records.Ledger,
        """due sealed tried cracks votes points calls joining leaving gone earlier_texts finishing first_goal
        revealed clashes known_before worked_out wrong_theories experiments unheard dropped""",
    ),
    "Experiments": (records.Experiments, "seat number rule cards state lines heard"),
    "Entry": (records.StoryEntry, "hand events counts seat line rules dealt remembered"),
    # A hand in progress
    "Table": (
        table.Table,
        """names seed number dealer ring hands stock pile laid suit stage turn direction stride extra_turns
        resumes_after turn_rule debts skips turns_to_miss hurried last_drawer drawn new_penalties declined gifts
        given point_of_order race waiting late aggrieved uncalled rewind given_since memory moves turns idle_moves
        draws_in_a_row stuck shuffles stock_ran_out=may_repeat positions finishers doubled_by win_is_open winner caught
        penalties lasting misses named own_draws chance is_untaught""",
    ),
    "Laid": (table.Laid, "face over_suit seat acted_as"),
    "Fine": (table.Fine, "cards calls when_caught"),
    "Duty": (table.Duty, "seat phrases gesture optional fine rule origin waits naming contest"),
    "Naming": (table.Naming, "title entries no_repeats"),
    "Contest": (table.Contest, "cards started"),
    "Offence": (table.Offence, "seat call fine rule missed"),
    "Penalty": (table.Penalty, "seat cards call rule"),
    "Race": (table.Race, "mover won"),
    "Phrase": (Phrase, "pieces"),
    "Call": (Call, "kind subject"),
    # Events
    "Dealt": (events.Dealt, "number dealer seats each"),
    "Began": (events.Began, "card direction"),
    "Played": (events.Played, "seat cards words stood"),
    "Drew": (events.Drew, "seat cards words stood"),
    "Passed": (events.Passed, "seat words stood"),
    "Said": (events.Said, "seat words"),
    "Looked": (events.Looked, "seat"),
    "Gave": (events.Gave, "seat words"),
    "Accused": (events.Accused, "seat accused words"),
    "TimeRanOut": (events.TimeRanOut, ""),
    "Penalised": (events.Penalised, "seat cards call=offence rule spared"),
    "Hinted": (events.Hinted, "seat phrase gesture"),
    "Received": (events.Received, "seat cards"),
    "NewTop": (events.NewTop, "card"),
    "Remark": (events.Remark, "text counts"),
    "CardsDown": (events.CardsDown, ""),
    "CardsUp": (events.CardsUp, ""),
    "TakenBack": (events.TakenBack, ""),
    "Forgiven": (events.Forgiven, "seat"),
    "HandOver": (events.HandOver, "winner"),
}

# By tag, the stored name of each member.
ENUMS: dict[str, dict[str, Any]] = {
    "stage": {stage.value: stage for stage in table.Stage},
    "spared": {why.name.lower(): why for why in events.Spared},
    "call": {kind.name.lower(): kind for kind in CallKind},
}


def attributes(name: str) -> dict[str, str]:
    """Map each of a record's stored fields to the attribute that holds it."""
    return {field.split("=")[0]: field.split("=")[-1] for field in RECORDS[name][1].split()}
