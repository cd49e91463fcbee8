"""Compares what a move led to with the checks that follow it."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from mao.core.cards import read_card
from mao.core.events import Remark
from mao.core.names import seat_of
from mao.core.speech import words_of
from mao.core.text import brief, harmless
from mao.games.yaml_reader import YamlValue
from mao.scenes.running import Outcome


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
            "; ".join(harmless(verdict.text()) for verdict in verdicts) or "no penalty",
            f"refused ({outcome.refusal})" if outcome.refusal else given,
        )
    for fact in outcome.step.facts:
        holds, truth = _check_fact(fact, outcome)
        if not holds:
            yield Mismatch(harmless(fact.text()), truth)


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
        raise where.error(f"Nobody in this scene is called '{brief(name)}'.")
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
    raise fact.error(f"'{brief(fact.text())}' is no fact. Facts look like 'turn Cy', 'top 7H' or 'Cy has 4'.")
