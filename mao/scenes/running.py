"""Plays a scene's moves through the referee, and compares what each led to with its checks."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from mao.core.cards import read_card
from mao.core.events import Event, Penalised, Remark
from mao.core.moves import Verb
from mao.core.names import seat_of
from mao.core.speech import words_of
from mao.core.table import Stage
from mao.core.text import excerpt, sanitised
from mao.errors import Refused
from mao.games.yaml_reader import YamlValue
from mao.match import Match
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


def run_scene(scene: Scene, check_command: Callable[[str], object] = id) -> Iterator[Outcome]:
    """Make a scene's moves one by one, and yield the outcome of each. `check_command` refuses unknown commands."""
    for number, step in enumerate(scene.steps, 1):
        try:
            events, refusal = _make_move(scene.match, step.line.text(), check_command), None
        except Refused as error:
            events, refusal = [], str(error)
        head = {"scene": scene.title, "move": number, "refused": refusal is not None}
        clock = scene.match.view().clock
        yield Outcome(step, events, refusal, head | _state(scene.match, events), clock)


def _make_move(match: Match, written: str, check_command: Callable[[str], object]) -> list[Event]:
    name, colon, line = written.partition(":")
    seat = match.seat_of(name) if colon else None
    move = match.read(seat, line if colon else written)
    if move.verb is not Verb.COMMAND:
        return match.judge(seat, move)
    check_command(move.words)
    # In a scene the table always agrees. The other commands only show things.
    if move.words.startswith("award "):
        return match.abandon_hand(match.seat_of(move.words.removeprefix("award ")))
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


class Mismatch(NamedTuple):
    """A check that failed: what the scene expected, and what happened."""

    expected: str
    actual: str


def mismatches(outcome: Outcome) -> Iterator[Mismatch]:
    """Yield each of a move's checks that failed. Raises `MaoError` for a check that can't be read."""
    state, verdicts = outcome.state, outcome.step.verdicts
    penalties = [verdict for verdict in verdicts if verdict.text().casefold() != "refused"]
    expected = [_penalty(verdict, state) for verdict in penalties]
    actual = [(each["player"], each["cards"], each["call"]) for each in state["penalties"]]
    if _totals(expected) != _totals(actual) or state["refused"] != (len(penalties) < len(verdicts)):
        given = "; ".join(f"{name} +{cards} {call}" for name, cards, call in actual) or "no penalty"
        yield Mismatch(
            "; ".join(sanitised(verdict.text()) for verdict in verdicts) or "no penalty",
            f"refused ({outcome.refusal})" if outcome.refusal else given,
        )
    for fact in outcome.step.facts:
        holds, truth = _check_fact(fact, outcome)
        if not holds:
            yield Mismatch(sanitised(fact.text()), truth)


def _penalty(verdict: YamlValue, state: dict[str, Any]) -> tuple[str, int, str]:
    if not (found := re.fullmatch(r"(.+?)\s+\+(\d{1,9})\s+(.+)", verdict.text())):
        raise verdict.error("A verdict is 'refused', or a penalty such as 'Cy +1 Talking'.")
    return _player(found[1], verdict, state), int(found[2]), found[3]


def _totals(penalties: list[tuple[str, int, str]]) -> dict[tuple[str, str], int]:
    """Add up the penalty cards by player and call, so that one +2 equals two +1."""
    totals = Counter[tuple[str, str]]()
    for name, cards, call in penalties:
        totals[name, "".join(words_of(call))] += cards
    return dict(totals)


def _player(name: str, where: YamlValue, state: dict[str, Any]) -> str:
    names: list[str] = list(state["hands"])
    if (seat := seat_of(name, names)) is None:
        raise where.error(f"Nobody in this scene is called '{excerpt(name)}'.")
    return names[seat]


def _check_fact(fact: YamlValue, outcome: Outcome) -> tuple[bool, str]:
    """Return whether an `==` check holds, and the truth in the same form."""
    words, state = fact.text().casefold().split(), outcome.state
    match words:
        case ["clock", seconds]:
            return seconds == str(outcome.clock or "off"), f"clock {outcome.clock or 'off'}"
        case ["no", "remark"] | ["remark", _, *_]:
            said = " ".join(event.text for event in outcome.events if isinstance(event, Remark))
            holds = not said if words[0] == "no" else " ".join(words[1:]) in said.casefold()
            return holds, f"remark {said}" if said else "no remark"
        case ["hand", "over"] | ["hand", "goes", "on"]:
            truth = "hand over" if state["hand_over"] else "hand goes on"
            return truth.split() == words, truth
        case ["point", "of", "order", "on" | "off" as wanted]:
            truth = "on" if state["point_of_order"] else "off"
            return truth == wanted, f"point of order {truth}"
        case [*name, "has", count] if name and count.isdecimal():
            player = _player(" ".join(name), fact, state)
            return str(len(state["hands"][player])) == count, f"{player} has {len(state['hands'][player])}"
        case [*name, "holds", code] if name and (card := read_card(code)):
            player = _player(" ".join(name), fact, state)
            return card.code in state["hands"][player], f"{player} holds {' '.join(state['hands'][player])}"
        case ["top", code] if card := read_card(code):
            return card.code == state["top"], f"top {state['top']}"
        case ["suit", suit]:
            return suit == str(state["suit"]).casefold(), f"suit {state['suit']}"
        case ["score", *name, points] if name and points.isdecimal():
            player = _player(" ".join(name), fact, state)
            return str(state["scores"][player]) == points, f"score {player} {state['scores'][player]}"
        case ["turn" | "winner" | "champion" as key, *name] if name:
            nobody = name == ["nobody"] and seat_of("nobody", state["hands"]) is None
            player_or_none = None if nobody else _player(" ".join(name), fact, state)
            return player_or_none == state[key], f"{key} {state[key] or 'nobody'}"
    raise fact.error(
        f"'{excerpt(fact.text())}' is no fact. Facts look like 'turn Cy', 'top 7H' or 'Cy has 4'."
    )
