"""After the reveal: play on, have a rematch, or leave."""

import secrets
from dataclasses import replace
from enum import Enum

from mao.evening.host import Host
from mao.evening.prompts import Choose, Flow, Option, back
from mao.games import RuleFile
from mao.match import changes
from mao.saves.records import Ledger, Setup


class _NextStep(Enum):
    PLAY_ON = "Play on"
    WITH_THE_RULES = "Rematch, with the added rules"
    AFRESH = "Rematch, from the game's own rules"


def what_next(host: Host, way_out: str) -> Flow[Host | None]:
    """Ask what the table will do now, and return the match to go on with, which may be this one."""
    # Once the votes are in, a masquerade has nothing left to play for.
    ways = [] if host.match.game.settings.masquerade else [_NextStep.PLAY_ON]
    ways += [_NextStep.WITH_THE_RULES, _NextStep.AFRESH] if host.added.standing else [_NextStep.AFRESH]
    options = [Option(_label(host, way), way) for way in ways]
    if not (chosen := (yield from Choose("What now?", [], [*options, back(way_out)]))):
        return None
    if chosen is _NextStep.PLAY_ON:
        host.play_on()
        return host
    return _rematch(host, with_the_rules=chosen is _NextStep.WITH_THE_RULES)


def _label(host: Host, way: _NextStep) -> str:
    if way is _NextStep.PLAY_ON and host.match.champion:
        goal = changes.further_goal(host.match)
        return f"Play on, to {goal.get('target') or 'hand ' + goal['last_hand']}"
    return "Rematch" if way is _NextStep.AFRESH and not host.added.standing else way.value


def _rematch(host: Host, *, with_the_rules: bool) -> Host:
    match, players = host.match, host.next_players
    names = tuple(players)
    bots = {seat: kind for seat, kind in enumerate(players.values()) if kind}
    kept = host.added.standing if with_the_rules else []
    # Any mystery rules are among those that are kept.
    no_more = {"last_call": "off"} | ({"mystery": "0"} if kept else {})
    game = replace(match.game, choices={**match.game.choices, **host.ledger.first_goal, **no_more})
    # In a new masquerade, the old rules are nobody's.
    seats = {} if game.settings.masquerade else {name: seat for seat, name in enumerate(names)}
    authors = [None if file.author is None else seats.get(match.names[file.author]) for file in kept]
    setup = Setup(game, names, bots, secrets.randbits(48))
    return Host.start(setup, [file.text for file in kept], authors, _carried_over(host, kept))


def _carried_over(host: Host, kept: list[RuleFile]) -> Ledger:
    """Make a rematch's ledger, which recalls who has seen each of these rules, and how each was sealed."""
    known = [*host.ledger.known_before]
    known += [
        (name, rule) for seat, name in enumerate(host.match.names) for rule in host.added.known_to(seat)
    ]
    numbers = {file.number: number for number, file in enumerate(kept, 1)}
    return Ledger(
        revealed=sum(file.number <= host.ledger.revealed for file in kept),
        known_before=[(name, numbers[rule]) for name, rule in dict.fromkeys(known) if rule in numbers],
        earlier_texts=[
            (0, numbers[file.number], sealed)
            for file in kept
            if (sealed := host.added.first_wording(file)) != file.text
        ],
    )
