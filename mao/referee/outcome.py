"""Applies effects to the table."""

from collections.abc import Sequence

from mao.cards import Card
from mao.referee import effects as e
from mao.referee.calls import report
from mao.referee.deeds import do_all
from mao.referee.duties import same_words
from mao.referee.moment import Moment
from mao.referee.phrasing import as_owed
from mao.referee.round import Occasion, Round
from mao.referee.stock import deal_to
from mao.referee.turns import next_up, start_turn
from mao.referee.weighing import weigh_occasion
from mao.table import DEAL, NAMING, OVER, Duty, Offence, Table

# A chain of rules that trigger each other is cut off here.
LONGEST_CHAIN = 4
MOST_OCCASIONS_AT_ONCE = 24


def apply(
    round_: Round,
    effects: Sequence[e.Effect],
    mover: int | None = None,
    *,
    answered: int = 0,
    last_card: bool = False,
) -> list[Offence]:
    """Everything but who plays next and the mover's own duties. Returns the penalties that rules gave outright.

    `answered` is the debt that this play met, which `more cards` builds on.
    """
    table = round_.table
    offences, deeds = [], []
    debts: dict[int, int] = {}
    for effect in effects:
        match effect:
            case Duty():
                if effect.seat != mover or effect.waits:
                    _leave_waiting(round_, as_owed(round_, effect))
            case e.Ask() | e.NextUp():
                pass
            case e.Debt(seat, cards, more):
                debts[seat] = debts.get(seat, answered if more else 0) + cards
            case e.Reverse(rule):
                table.direction, table.turn_rule = -table.direction, rule
                round_.explain("Play changes direction.")
            case e.Stride(seats):
                table.stride = seats
            case e.Deal(seat, cards):
                deal_to(round_, seat, cards)
            case e.Deed():
                deeds.append(effect)
            case e.Remember(key, value, lasting):
                (table.lasting if lasting else table.memory)[key] = value
            case e.ChangeSuit(suit):
                table.suit = suit
            case e.ChangeCard(face):
                _change_top(table, face)
            case e.Hurry(seat, seconds):
                table.hurried[seat] = seconds
            case e.Announce(text) if text:
                round_.remark(text[0].upper() + text[1:] + "." * text[-1].isalnum())
            case Offence():
                offences.append(effect)
    for seat, cards in debts.items():
        if cards:
            table.debts[seat] = table.debts.get(seat, 0) + cards
    if deeds:
        do_all(round_, deeds, last_card=last_card)
    return offences


def apply_aside(round_: Round, effects: Sequence[e.Effect], seat: int) -> list[Offence]:
    """Effects that come of no move. The turn stays where it is, unless one of them takes it away."""
    table = round_.table
    offences = apply(round_, effects)
    up = next_up(effects)
    if up and table.stage not in (DEAL, NAMING, OVER):
        table.turn_rule = up.rule
        if up.seat is not None and up.seat != table.turn:
            start_turn(round_, up.seat)
        for step in range(1, min(up.skips, len(table.ring) - 1) + 1):
            skipped = table.seat_from(seat, step * table.direction)
            if skipped == table.turn:
                start_turn(round_, table.seat_from(skipped, table.direction))
            else:
                table.turns_to_miss[skipped] = table.turns_to_miss.get(skipped, 0) + 1
    return offences


def run_occasions(round_: Round) -> None:
    """Run the rules for whatever has happened, and for whatever those lead to."""
    for _ in range(LONGEST_CHAIN):
        occasions, round_.occasions = round_.occasions[:MOST_OCCASIONS_AT_ONCE], []
        # A move's penalties belong to the turn that it ends.
        for occasion in sorted(occasions, key=lambda each: each.event == "a turn starts"):
            _run(round_, occasion)
    round_.occasions = []


def run_at_once(round_: Round, occasion: Occasion) -> None:
    """Don't leave this until after the line is heard, if it has happened."""
    if occasion in round_.occasions:
        round_.occasions.remove(occasion)
        _run(round_, occasion)


def _run(round_: Round, occasion: Occasion) -> None:
    table, (event, seat, card) = round_.table, occasion
    moment = Moment(table, seat, card, table.laid, table.suit) if card else Moment.aside(table, seat)
    report(round_, apply_aside(round_, weigh_occasion(round_, event, moment), seat))


def _change_top(table: Table, face: Card) -> None:
    """A suit that was named with the card stays in force."""
    if table.suit == table.laid[-1].face.suit:
        table.suit = face.suit
    table.laid[-1] = table.laid[-1]._replace(face=face)


def _leave_waiting(round_: Round, duty: Duty) -> None:
    """The same waiting duty is owed only once."""
    waiting = round_.table.waiting
    if not any(same_words(duty, other) and duty.optional >= other.optional for other in waiting):
        waiting.append(duty)
