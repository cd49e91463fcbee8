"""Plays a scene's moves through the referee, and compares what each led to with its checks."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mao.core.events import Event, Penalised
from mao.core.moves import Verb
from mao.core.table import Stage
from mao.errors import Refused
from mao.match import Match
from mao.match.view import view_of
from mao.scenes.reading import Scene, Step


class Outcome(NamedTuple):
    """What one move of a scene led to."""

    step: Step
    events: list[Event]
    refusal: str | None
    # The table afterwards, as `mao referee --json` prints it.
    state: dict[str, Any]
    # The seconds that the player on turn now has.
    clock: int | None


def run_scene(scene: Scene) -> Iterator[Outcome]:
    """Make a scene's moves one by one, and yield the outcome of each."""
    for number, step in enumerate(scene.steps, 1):
        try:
            events, refusal = _make(scene.match, step.line.text()), None
        except Refused as error:
            events, refusal = [], str(error)
        head = {"scene": scene.title, "move": number, "refused": refusal is not None}
        clock = view_of(scene.match.current, None).clock
        yield Outcome(step, events, refusal, head | _state(scene.match, events), clock)


def _make(match: Match, written: str) -> list[Event]:
    name, colon, line = written.partition(":")
    seat = match.seat_of(name) if colon else None
    move = match.read(seat, line if colon else written)
    if move.verb is not Verb.COMMAND:
        return match.judge(seat, move)
    # In a scene the table always agrees. The other commands only show things.
    agreed = {"undo": match.undo, "end": match.abandon_hand, "forgive": match.forgive}
    return agreed[move.words]() if move.words in agreed else []


def _state(match: Match, events: list[Event]) -> dict[str, Any]:
    table, names = match.current.table, match.names
    return {
        "penalties": [
            {"player": names[event.seat], "cards": event.cards, "call": event.call}
            for event in events
            if isinstance(event, Penalised)
        ],
        "turn": None if table.stage in (Stage.DEAL, Stage.OVER) else names[table.turn],
        "top": table.pile[-1].code if table.pile else None,
        "suit": table.suit,
        "hands": {name: [card.code for card in hand] for name, hand in zip(names, table.hands, strict=True)},
        "point_of_order": table.point_of_order is not None,
        "hand_over": table.stage is Stage.OVER,
        "winner": None if table.winner is None else names[table.winner],
        "scores": match.scores,
        "champion": match.champion,
    }
