"""Puts one move to the real referee, and sees what the rule on the bench has to do with it."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from mao.core.calls import Call, CallKind
from mao.core.events import Event, Penalised, Played
from mao.core.moves import Move, Verb
from mao.core.table import Fine, Offence, Table
from mao.referee import Referee
from mao.referee.advice import Advice
from mao.referee.legality import contexts
from mao.referee.talk.choices import choice_words
from mao.referee.talk.duties import renamed
from mao.rulebook.effects import Effect, resolved
from mao.trials.bench import Bench
from mao.trials.outcomes import ALLOWED, BANNED, Outcome, duty_outcome, outcomes_of
from mao.trials.situation import Situation, Step
from rules_dsl import tree as t
from rules_dsl.words import Occasion, Type


class Trial(NamedTuple):
    situation: Situation
    outcomes: list[Outcome]
    # The rest is for the referee's own use: the move as it was made, and the table on either side of it.
    move: Move
    effects: list[Effect]
    events: list[Event]
    before: Table
    after: Table

    @property
    def seen(self) -> list[Outcome]:
        """The outcomes that a player could notice."""
        return [outcome for outcome in self.outcomes if outcome.kind != "remember"]


def try_out(bench: Bench, table: Table, situation: Situation, *, by_name: bool = False) -> Trial:
    """The table is left as it was."""
    step, referee = situation.move, Referee(bench.after, table.copy())
    move, named = obeying(referee, step)
    without = Referee(bench.before, table)
    stands, usual = would_stand(referee, step), would_stand(without, step)
    bench.after.asked.clear()
    events = referee.judge(step.seat, move)
    after = referee.table
    if step.words and type(events[0]) is Played:
        # What is said can change what may be played.
        stands = events[0].stood
    # A card that is sent back has had its rules run too, but nothing comes of it.
    asked = [
        each
        for (occasion, *_), each in bench.after.asked.items()
        if stands or occasion is not Occasion.PLAYED
    ]
    effects = resolved([effect for each in asked for effect in each])
    outcomes = [ALLOWED if stands else BANNED] if stands != usual else []
    if stands and step.verb is Verb.PLAY:
        outcomes += _new_face(bench, table, step, after)
    outcomes += _renamed(referee, situation, table.names[step.seat] if by_name else "the player")
    offences = _offences(bench, step, effects, events, table, after)
    outcomes += outcomes_of([*effects, *offences], step.seat, after, by_name=by_name)
    if bench.is_about_other_rules and step.verb is Verb.PLAY:
        situation = situation._replace(owes=tuple(filter(None, obeying(without, step)[0].words.split(", "))))
    drawn = after.drawn if step.verb is Verb.DRAW and stands and not situation.debt else ()
    step = step._replace(cards=drawn if step.verb is Verb.DRAW else step.cards, named=named)
    return Trial(situation._replace(move=step, usual=usual), outcomes, move, effects, events, table, after)


def obeying(referee: Referee, step: Step) -> tuple[Move, tuple[str, ...]]:
    """The step with all that the rules call for, and the things that it names."""
    advice, named = Advice(referee, step.seat), list[str]()

    def pick(thing: Type, options: Sequence[Any]) -> Any:
        choice = chosen(referee.table, step, thing, options)
        named.append(choice_words(referee.judging, step.seat, thing, choice))
        return choice

    match step.verb:
        case Verb.PLAY:
            move = advice.play(step.cards, pick)
        case Verb.DRAW:
            move = advice.draw()
        case Verb.PASS:
            move = advice.pass_()
        case _:
            move = Move(step.verb)
    return move._replace(words=", ".join(filter(None, (move.words, step.words)))), tuple(named)


def chosen(table: Table, step: Step, thing: Type, options: Sequence[Any]) -> Any:
    """The same whenever this step is tried. Nobody names a large number."""
    chance = Random(f"{step.seat} {step.cards} {table.seed}")
    return chance.choice(options[1:4] if thing is Type.NUMBER else options)


def would_stand(referee: Referee, step: Step) -> bool:
    advice = Advice(referee, step.seat)
    if step.verb is not Verb.PLAY:
        return step.verb is not Verb.DRAW or advice.may_draw()
    return step.cards[0] in advice.playable() if len(step.cards) == 1 else advice.stands(step.cards)


def _new_face(bench: Bench, table: Table, step: Step, after: Table) -> list[Outcome]:
    laid = after.laid[len(table.laid) :][: len(step.cards)]
    if not (bench.after.counts_as and laid):
        return []
    face, usual = (
        laid[-1].face,
        contexts(Referee(bench.before, table).judging, step.seat, step.cards)[-1].card,
    )
    return [] if face == usual else [Outcome("counts", f"it counts as {face}", face.name)]


def _renamed(referee: Referee, situation: Situation, who: str) -> list[Outcome]:
    said = [renamed(referee.judging, situation.move.seat, phrase) for phrase in situation.owes]
    instead = [duty_outcome([new]) for old, new in zip(situation.owes, said, strict=True) if old != new]
    return [each._replace(words=f"{who} {each.words} instead") for each in instead]


def _offences(
    bench: Bench, step: Step, effects: list[Effect], events: list[Event], before: Table, after: Table
) -> list[Offence]:
    """What it cost to speak, where no trigger has already said so."""
    if not (step.words and bench.parts(t.Ban, t.Order)) or any(type(each) is Offence for each in effects):
        return []
    key = bench.number, step.seat
    if after.caught.get(key) == before.caught.get(key):
        return [each for each in after.uncalled if each.rule == bench.number and each not in before.uncalled]
    return [Offence(step.seat, Call(CallKind.HOUSE_RULE), Fine(penalty_cards(events, step.seat)))]


def penalty_cards(events: list[Event], seat: int) -> int:
    return sum(event.cards for event in events if type(event) is Penalised and event.seat == seat)
