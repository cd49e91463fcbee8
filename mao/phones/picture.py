"""Turns a live view, and nothing else that could leak, into the JSON that the page draws: see page/state.d.ts."""

from collections import Counter
from itertools import groupby

from mao.core import events as e
from mao.core.cards import SIGNS, Card
from mao.core.moves import Move, Verb
from mao.core.text import counted
from mao.evening.live import LiveView
from mao.evening.live.questions import Question
from mao.evening.live.view import Presence
from mao.match.narration import last_move, looks_in_a_row, narrate
from mao.match.view import OpenFacts, View
from mao.phones.sheets.layout import Json
from rules_dsl.errors import listed

_LONGEST_LOG = 120


def public(live: LiveView) -> Json:
    """Build the part of the state that is the same for every phone, from an onlooker's view."""
    view, facts = live.table, live.table.open
    playing = facts if not (view.dealing or view.over) else None
    named = playing.suit if playing and view.pile and playing.suit != view.pile[-1].suit else None
    return {
        "number": view.number,
        "seen": len(view.events),
        "turns": live.seen,
        "secret": not facts,
        "over": view.over,
        "facts": [
            f"{'Round' if facts else 'Hand'} {view.number}",
            *([counted(view.added_rules, "added rule")] if view.added_rules else []),
        ],
        "clock": None if view.point_of_order or view.dealing else live.seconds_left,
        "clock_is_held": live.clock_is_held,
        "banner": "Point of Order" if view.point_of_order else "Any calls?" if view.win_is_open else "",
        "seats": [_seat(live, seat, on_turn=_on_turn(view) == seat) for seat in view.playing],
        "pile": [*map(_card, view.pile)],
        "stock": view.stock,
        "suit": f"{SIGNS[named]} {named}" if named else "",
        "direction": playing.direction if playing else 0,
        # In an open game the Mau button says whatever is owed.
        "heard": () if facts else live.heard,
        "log": _log(live),
        "verdict": _verdict(live),
    }


def own(live: LiveView, *, cards_up: bool, is_new: bool) -> Json:
    """Build one seat's part. Cards that are down aren't sent, and a phone that `is_new` hears nothing of them."""
    view, facts = live.table, live.table.open
    assert view.seat is not None
    giving, fresh = view.seat in view.giving, Counter(live.fresh)
    cards = []
    for card in view.hand:
        playable = bool(facts and card in facts.playable and not giving)
        cards.append(_card(card) | {"playable": playable, "fresh": fresh[card] > 0})
        fresh[card] -= 1
    on_turn = _on_turn(view) == view.seat
    return {
        "seat": view.seat,
        "cards": cards if cards_up else None,
        "count": len(view.hand),
        "may_pick_up": not (view.point_of_order or (view.dealing and view.seat != view.dealer)),
        "may_put_down": cards_up and not live.hands,
        "giving": giving,
        "may_group": not giving and (live.may_group or not facts),
        "on_turn": on_turn,
        "is_new": is_new,
        "advice": live.way_out or _advice(live, on_turn=on_turn, is_new=is_new),
        "buttons": [_answer(_label(live, verb), Move(verb)) for verb in live.buttons],
        "mau": "" if is_new else live.mau,
        "question": None if is_new else live.question and question(live.question),
    }


def question(asked: Question) -> Json:
    return {"title": asked.title, "answers": [_answer(*each) for each in asked.answers]}


def _answer(label: str, move: Move) -> Json:
    """Build a button, with the move that it sends: see `messages.Play`."""
    cards, phrases = [card.code for card in move.cards], [move.words] if move.words else []
    return {
        "label": label,
        "move": {"verb": move.verb, "cards": cards, "phrases": phrases, "target": move.target},
    }


def _on_turn(view: View) -> int | None:
    """Return the seat that may play now, if that is no secret and nothing else has to happen first."""
    is_held_up = view.dealing or view.giving or view.naming or view.point_of_order or view.win_is_open
    return view.open.turn if view.open and not (is_held_up or view.over) else None


def _card(card: Card) -> Json:
    return {"code": card.code, "name": card.name}


def _seat(live: LiveView, seat: int, *, on_turn: bool) -> Json:
    view = live.table
    return {
        "seat": seat,
        "name": view.names[seat],
        "face": live.faces[seat],
        "count": view.counts[seat],
        "wins": live.wins[seat] if view.open else 0,
        "tag": _tag(live, seat),
        "on_turn": on_turn,
        "cards": [*map(_card, live.hands[seat])] if live.hands else [],
    }


def _tag(live: LiveView, seat: int) -> str:
    if live.table.over and seat == live.table.winner:
        return "winner"
    if live.on_phones.get(seat, Presence.HERE) is not Presence.HERE:
        return "away"
    return "dealer" if seat == live.table.dealer else ""


def _log(live: LiveView) -> list[Json]:
    """Build the latest entries of the log. Looks in a row share one."""
    events, log = live.table.events, list[Json]()
    for are_looks, run in groupby(
        range(len(events))[-_LONGEST_LOG:], lambda at: isinstance(events[at], e.Looked)
    ):
        entries = [_entry(live, at) for at in run]
        if are_looks:
            text = looks_in_a_row([entry["seat"] for entry in entries], live.table.names)
            entries = [entries[-1] | {"text": f"{text}."}]
        log += entries
    return log


def _verdict(live: LiveView) -> list[Json]:
    """Build the log entries of the last move and what came of it."""
    events = live.table.events
    end = max((at + 1 for at, event in enumerate(events) if not isinstance(event, e.Looked)), default=0)
    return [_entry(live, at) for at in range(end - len(last_move(events)), end)]


def _entry(live: LiveView, at: int) -> Json:
    event, cards = live.table.events[at], 0
    match event:
        case e.Played(stood=True):
            kind = "play"
        case e.Drew(cards=cards, stood=True):
            kind = "draw"
        case e.Penalised(cards=cards):
            kind = "penalty"
        case e.Received(cards=cards):
            kind = "dealt"
        case e.Looked():
            kind = "look"
        case e.HandOver(winner):
            kind = "end" if winner is None else "win"
        case _:
            kind, cards = "move" if isinstance(event, e.Acted) else "remark", 0
    text = narrate(event, live.table.names, live.title)
    return {"at": at, "kind": kind, "text": text, "seat": getattr(event, "seat", None), "cards": cards}


def _label(live: LiveView, verb: Verb) -> str:
    facts = live.table.open
    owed = facts.debt if facts and verb is Verb.DRAW else 0
    return f"Draw {owed}" if owed else verb.capitalize()


def _advice(live: LiveView, *, on_turn: bool, is_new: bool) -> str:
    view = live.table
    if view.dealing:
        dealer = view.names[view.dealer]
        return "You deal. Pick up to begin." if view.seat == view.dealer else f"{dealer} deals."
    if is_new and view.open and view.seat is not None and not view.over:
        return f"{view.names[view.seat]}, pick up your cards."
    if view.seat in view.giving:
        return "Pick a card to hand over."
    if view.giving:
        return f"Waiting for {listed([view.names[seat] for seat in view.giving], 'and')} to hand a card over."
    if view.naming:
        return "" if view.seat == view.dealer else f"{view.names[view.dealer]} is naming a suit."
    if view.win_is_open:
        return "The win stands unless somebody calls."
    if view.open and on_turn:
        return f"Your turn. {_what_to_do(view.open)}"
    if live.thinking:
        return "The bots are thinking…"
    return "" if (turn := _on_turn(view)) is None else f"{view.names[turn]} is playing."


def _what_to_do(facts: OpenFacts) -> str:
    instead = "draw" if facts.may_draw else "pass"
    if facts.debt or facts.facing_skip:
        threat = f"You owe {counted(facts.debt, 'card')}" if facts.debt else "You face a skip"
        return f"{threat}: answer it, or {instead}." if facts.playable else f"{threat}."
    return "Tap a bright card." if facts.playable else f"Nothing fits, so {instead}."
