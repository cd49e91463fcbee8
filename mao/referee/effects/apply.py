"""Applies effects to the table."""

from collections.abc import Sequence
from typing import assert_never

from mao.core.cards import Card
from mao.core.table import DEAL, NAMING, OVER, Duty, Offence, Table
from mao.referee.effects.actions import carry_out
from mao.referee.judging import Judging
from mao.referee.stock import deal_to
from mao.referee.talk.duties import as_owed, wording_of
from mao.referee.turns import miss_turns, next_up, start_turn
from mao.rulebook import effects as e
from rules_dsl.words import Occasion


def apply(
    judging: Judging,
    effects: Sequence[e.Effect],
    mover: int | None = None,
    answered: int = 0,
    last_card: bool = False,
    cause: int | None = None,
) -> list[Offence]:
    """Apply every effect but who plays next and the mover's own duties. Return the offences that rules gave outright.

    `answered` is the debt that this play met, which `more cards` builds on. `cause` is the player whose doing
    the effects are, where they come of no move.
    """
    table = judging.table
    offences = []
    actions: list[e.PlayerActs | e.TableActs] = []
    debts: dict[int, int] = {}
    waiting: list[Duty] = []
    for effect in effects:
        match effect:
            case Duty():
                if effect.seat != mover or effect.waits:
                    waiting.append(as_owed(judging, effect))
            case e.Ask() | e.NextUp() | e.ActsAs():
                pass  # The forecast and the turn have dealt with these.
            case e.Debt(seat, cards, more):
                debts[seat] = debts.get(seat, answered if more else 0) + cards
            case e.Reverse(rule):
                if effect.turned(table.direction) != table.direction:
                    table.direction, table.turn_rule = -table.direction, rule
                    judging.explain("Play changes direction.")
                    if (reverser := cause if mover is None else mover) is not None:
                        judging.happened(Occasion.REVERSED, reverser)
            case e.Miss(seat, turns):
                miss_turns(table, seat, turns)
            case e.Stride(seats):
                table.stride = seats
            case e.Deal(seat, cards):
                deal_to(judging, seat, cards)
            case e.PlayerActs() | e.TableActs():
                actions.append(effect)
            case e.Remember(key, value, lasting):
                (table.lasting if lasting else table.memory)[key] = value
            case e.ChangeSuit(suit):
                table.suit = suit
            case e.ChangeCard(face):
                _change_top(table, face)
            case e.Hurry(seat, seconds):
                table.hurried[seat] = seconds
            case e.Announce(text):
                if text:
                    judging.remark(text[0].upper() + text[1:] + ("." if text[-1].isalnum() else ""))
            case Offence():
                offences.append(effect)
            case _:
                assert_never(effect)
    for seat, cards in debts.items():
        if cards:
            table.debts[seat] = table.debts.get(seat, 0) + cards
    if waiting:
        _leave_waiting(table, waiting)
    if actions:
        carry_out(judging, actions, last_card=last_card)
    return offences


def apply_between_moves(judging: Judging, effects: Sequence[e.Effect], seat: int) -> list[Offence]:
    """Apply effects that come of no move. The turn stays where it is, unless one of them takes it away."""
    table = judging.table
    offences = apply(judging, effects, cause=seat)
    up = next_up(effects)
    if up and table.stage not in (DEAL, NAMING, OVER):
        table.turn_rule = up.rule
        if up.seat is not None and up.seat != table.turn:
            start_turn(judging, up.seat)
        for step in range(1, min(up.skips, len(table.ring) - 1) + 1):
            skipped = table.seat_from(seat, step * table.direction)
            if skipped == table.turn:
                judging.happened(Occasion.SKIPPED, skipped)
                start_turn(judging, table.seat_from(skipped, table.direction))
            else:
                miss_turns(table, skipped, 1)
    return offences


def _change_top(table: Table, face: Card) -> None:
    """Make the top card count as another. A suit that was named with it stays in force."""
    if table.suit == table.laid[-1].face.suit:
        table.suit = face.suit
    table.laid[-1] = table.laid[-1]._replace(face=face)


def _leave_waiting(table: Table, duties: list[Duty]) -> None:
    """Add duties to those that are waiting. None is owed twice, and a race that starts again calls the last off."""
    races = {(duty.seat, duty.origin): duty for duty in duties if duty.contest}
    table.waiting = [duty for duty in table.waiting if (duty.seat, duty.origin) not in races]
    owed = {(wording_of(duty), duty.optional) for duty in table.waiting}
    for duty in duties:
        wording = wording_of(duty)
        is_new = not owed & {(wording, False), (wording, duty.optional)}
        if races.get((duty.seat, duty.origin)) is duty if duty.contest else is_new:
            table.waiting.append(duty)
            owed.add((wording, duty.optional))
