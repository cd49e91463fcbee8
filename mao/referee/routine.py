"""The short way through the referee, for the moves that most of a hand is made of.

A move is routine if nothing is pending at the table, and the player on turn draws in silence, or plays one card
that has a precedent and says just what it calls for. Any other move is left untouched, to go the long way.
"""

from functools import lru_cache

from mao.cards import Card
from mao.events import Drew, Played
from mao.moves import DRAW, PLAY, Move
from mao.referee import point_of_order
from mao.referee.draws import pay
from mao.referee.effects import Ask, Debt, Effect, NextUp, Reverse
from mao.referee.hearing import hear
from mao.referee.legality import playable
from mao.referee.outcome import apply
from mao.referee.round import Round
from mao.referee.turns import move_on
from mao.referee.weighing import Routine, Weighed, own_duties, precedent, with_choices
from mao.speech import SILENCE, Speech
from mao.table import AGAIN, DREW, FRESH, Duty, Table
from rules_dsl.words import Type

_IN_PLAY = (FRESH, DREW, AGAIN)
# There is no end to the ways of mistyping a phrase.
_MOST_WORDINGS = 16
_drew = lru_cache(maxsize=256)(Drew)


def settle(round_: Round, seat: int | None, move: Move) -> bool:
    """Make the move if it is routine, and say whether it was."""
    table = round_.table
    if seat != table.turn or round_.rules.watchful or not _is_quiet(table):
        return False
    verb, cards, words, _ = move
    if verb is PLAY:
        return len(cards) == 1 and _play(round_, table, seat, cards[0], words)
    return verb is DRAW and not (cards or words) and _draw(round_, table, seat)


def _is_quiet(table: Table) -> bool:
    """Whether there is nothing that the next move would have to answer to, or to clear away."""
    return not (
        table.stage not in _IN_PLAY
        or table.point_of_order is not None
        or table.resumes_after is not None
        or table.extra_turns
        or table.turns_to_miss
        or table.hurried
        or table.declined
        or table.gifts
        or table.race
        or table.waiting
        or table.late
        or table.aggrieved
        or table.uncalled
        or table.rewind
        or table.win_is_open
    )


def _play(round_: Round, table: Table, seat: int, card: Card, words: str) -> bool:
    hand = table.hands[seat]
    if card not in hand or seat in table.debts or (table.stage is DREW and card not in table.drawn):
        return False
    fits = round_.rules.verdicts(table.laid[-1].face, table.suit)[card]
    if not (fits and (weighed := precedent(round_, seat, card))):
        return False
    routines = weighed.routines
    if words not in routines and len(routines) < _MOST_WORDINGS:
        routines[words] = _rehearse(round_, seat, card, words, weighed)
    if not (routine := routines.get(words)):
        return False
    event, laid, table.suit, effects, next_seat = routine
    round_.events.append(event)
    hand.remove(card)
    table.pile.append(card)
    table.laid.append(laid)
    table.idle_moves = table.draws_in_a_row = table.stuck = table.turn_rule = 0
    table.last_drawer = None
    if table.doubled_by == seat:
        table.doubled_by = None
    if not hand:
        table.finishers.append(seat)
    if effects:
        apply(round_, effects, seat)
        move_on(round_, seat, weighed.up)
    else:
        _hand_on(table, next_seat)
    table.moves += 1
    return True


def _rehearse(round_: Round, seat: int, card: Card, words: str, weighed: Weighed) -> Routine | None:
    """What the play comes to, unless there is any fault to find with its words."""
    table, laid = round_.table, weighed.laid[0]
    suit, effects = laid.face.suit, []
    for effect in weighed.effects:
        if not _is_simple(effect, seat):
            return None
        if type(effect) not in (Duty, Ask):
            effects.append(effect)
    if words or weighed.has_duties or weighed.unanswered:
        speech = Speech(words)
        if round_.rules.on("point of order") and speech.said.find(point_of_order.WORDS):
            return None
        # At a quiet table, hearing a line changes nothing.
        chosen = with_choices(round_, seat, (card,), weighed, speech) if weighed.unanswered else weighed
        faults = hear(round_, seat, speech, own_duties(round_, seat, weighed.effects))
        # Words that aren't owed may slip past a ban this time, and not the next.
        if chosen.unanswered or faults or not speech.is_all_owed:
            return None
        suit = chosen.choices.get(Type.SUIT, suit)
    next_seat = table.seat_from(seat, table.direction * table.stride)
    return Routine(Played(seat, (card,), words), laid, suit, effects, next_seat)


def _is_simple(effect: Effect, seat: int) -> bool:
    """Whether it is over with the move, and can lead to no penalty afterwards."""
    match effect:
        case Duty():
            return effect.seat == seat and bool(effect.phrases) and not effect.waits
        case NextUp():
            return not effect.playing_on
    return type(effect) in (Ask, Debt, Reverse)


def _draw(round_: Round, table: Table, seat: int) -> bool:
    settings = round_.settings
    if table.stage is DREW:
        return False
    if seat in table.debts:
        count, _ = pay(round_, seat, SILENCE)
    elif table.stock and settings.draw == "one":
        count, card = 1, table.stock.pop()
        table.hands[seat].append(card)
        table.stage, table.last_drawer, table.drawn = DREW, seat, (card,)
        table.stuck = 0
        table.draws_in_a_row += 1
        if settings.play_after_drawing == "no" or not _may_play_on(round_, seat, card):
            table.stage = FRESH
    else:
        return False
    round_.events.insert(0, _drew(seat, count, ""))
    table.turn_rule = 0
    table.idle_moves += 1
    if table.stage is FRESH:
        _hand_on(table, table.seat_from(seat, table.direction * table.stride))
    table.moves += 1
    return True


def _may_play_on(round_: Round, seat: int, drawn: Card) -> bool:
    table = round_.table
    fits = round_.rules.verdicts(table.laid[-1].face, table.suit)[drawn]
    if fits is None or round_.settings.which_after_drawing == "any":
        return bool(playable(round_, seat))
    return fits


def _hand_on(table: Table, seat: int) -> None:
    table.turn, table.stage, table.skips = seat, FRESH, 0
    table.turns += 1
