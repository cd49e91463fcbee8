"""Decides where each of the evening's prompts is shown: on every phone, on one, or only at the console."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from mao.evening.prompts import (
    Ask,
    Busy,
    Choose,
    Flow,
    InPrivate,
    Menu,
    Option,
    Pause,
    Phones,
    Prompt,
    Read,
    Role,
    way_out,
)
from mao.phones.agenda import Agenda
from mao.phones.seats import Player
from mao.phones.sheets.phone_flow import PhoneFlow
from rules_dsl.errors import listed

# The action that does nothing, after which a menu is shown afresh.
_REFRESH = Option("", lambda _seat: iter(()))


def route(agenda: Agenda, prompt: Prompt, *, public: bool) -> Flow[Any]:
    """Send what is private to its player's phone, and what is `public` to them all. The console gets the rest."""
    if isinstance(prompt, InPrivate):
        return (yield from _in_private(agenda, prompt))
    if (public or isinstance(prompt, Pause)) and isinstance(prompt, Choose | Read | Ask | Busy):
        return (yield from _in_public(agenda, prompt))
    return (yield prompt)


def _in_public(agenda: Agenda, prompt: Choose[Any] | Read | Ask | Busy[Any]) -> Flow[Any]:
    """Put a prompt to the vote. A menu tells the latest news, so it is shown afresh when there is some."""
    if agenda.asker and isinstance(prompt, Choose | Read):
        prompt = replace(prompt, lines=[f"{agenda.asker} has asked for this.", *prompt.lines])
    for player in agenda.seats.players.values() if agenda.asker else ():
        player.told = ""
    agenda.asker = ""
    ballot = agenda.question = agenda.new_ballot(prompt)
    if isinstance(prompt, Menu) and (onward := way_out(prompt.options)):
        ballot.votes = dict.fromkeys(agenda.ready_to_go_on, onward)
    log = agenda.seats.host.match.log
    told = len(log)

    def outcome() -> Option[Any] | None:
        return _REFRESH if isinstance(prompt, Menu) and len(log) > told else ballot.outcome(agenda.voters)

    agenda.watched = prompt, outcome
    answer = yield prompt
    agenda.question, agenda.watched, agenda.ready_to_go_on = None, None, []
    if answer is _REFRESH.value:
        agenda.ready_to_go_on = [name for name, option in ballot.votes.items() if option.role is Role.ONWARD]
        return answer
    for name, option in ballot.votes.items():
        if option.role is Role.MOTION:
            agenda.asker = name
        for player in agenda.seats.players.values() if option.role is Role.VETO else ():
            player.told = f"{name} answered “{option.label}”."
    while not agenda.playing and agenda.busy():
        yield from _wait_for(agenda, agenda.busy, "to finish")
    return answer


def _in_private(agenda: Agenda, prompt: InPrivate) -> Flow[None]:
    """Have phones answer all at once, while the others take the keyboard in turn.

    If a seat changes hands meanwhile, its flow starts again, so that nothing half written goes with it.
    """
    seats, starts = agenda.seats, dict(prompt.flows)
    running: dict[str, PhoneFlow] = {}

    def unfinished() -> list[str]:
        going = [name for name in starts if name not in running or running[name].prompt]
        return [name for name in going if name in seats.people]

    while names := unfinished():
        for player in (seats.players[name] for name in names if name in seats.players):
            if running.get(player.name) not in player.flows:
                running[player.name] = player.begin(
                    starts[player.name](), seats.seat_of(player), is_awaited=True
                )
        if name := next((name for name in names if name not in seats.players), None):
            running.pop(name, None)
            agenda.waiting_for = partial(_waiting_for, unfinished, prompt.why)
            yield from InPrivate(prompt.why, {name: starts[name]})
            del starts[name]
        elif unfinished():
            yield from _wait_for(agenda, unfinished, prompt.why)
    agenda.waiting_for = str


def _waiting_for(unfinished: Callable[[], list[str]], why: str) -> str:
    return f"Waiting for {listed(names, 'and')} {why}." if (names := unfinished()) else ""


def _wait_for(agenda: Agenda, unfinished: Callable[[], list[str]], why: str) -> Flow[None]:
    """Wait until one of these players finishes, or their seat changes hands."""

    def holders() -> list[tuple[str, Player | None]]:
        return [(name, agenda.seats.players.get(name)) for name in unfinished()]

    at_first = holders()
    agenda.waiting_for = partial(_waiting_for, unfinished, why)
    about = ["If a phone is lost or flat, its seat can go to another, to the keyboard or to a bot."]
    waiting = Choose(agenda.waiting_for().rstrip("."), about, [Option("Phones and seats", True)])
    agenda.watched = waiting, lambda: None if holders() == at_first else Option("", False)
    if (yield from waiting):
        yield from Phones(agenda.seats.host)
    agenda.waiting_for = str
