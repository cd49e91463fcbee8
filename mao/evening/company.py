"""The named bots' faces, and their words between hands. Both come from what the whole table has seen."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from mao.bots.characters import Character, Expression, Topic, characters
from mao.core.events import Drew, Passed, Penalised, Played
from mao.core.text import counted
from mao.evening.host import Host
from mao.match.view import View

MOST_SPEAKERS = 3
# A penalty shows on the faces until so many more moves have stood, or so many other things have happened.
_MOVES_REMEMBERED, _EVENTS_REMEMBERED = 2, 30
# Somebody else's penalties are worth a word from this many on.
_MANY_PENALTIES = 2


def faces(host: Host, view: View) -> tuple[str, ...]:
    """Return each seat's face for its present mood: an empty string for all but a named bot."""
    company, stung = _named_bots(host), set(_just_penalised(view))
    return tuple(
        company[seat].faces[_expression(seat, view, stung)] if seat in company else ""
        for seat in range(len(view.names))
    )


def words_between_hands(host: Host) -> list[str]:
    """Return a few named bots' remarks on the hand just played.

    They are never moves, so nobody is judged on them and no bot learns from them.
    """
    view, company = host.match.view_from(None), _named_bots(host)
    face = faces(host, view)
    penalties = Counter(event.seat for event in view.events if isinstance(event, Penalised))
    chance = Random(f"words {view.number} {view.counts}")
    topics = {seat: _topic(seat, view, penalties) for seat in chance.sample(list(company), len(company))}
    speakers = sorted(topics, key=lambda seat: list(Topic).index(topics[seat]))[:MOST_SPEAKERS]
    lines = []
    for seat in speakers:
        words = chance.choice(company[seat].words[topics[seat]]).format(
            winner="" if view.winner is None else view.names[view.winner],
            culprit=view.names[max(view.playing, key=penalties.__getitem__)],
            cards=counted(view.counts[seat], "card"),
            penalties="1 penalty" if penalties[seat] == 1 else f"{penalties[seat]} penalties",
        )
        lines.append(f'{face[seat]} {view.names[seat]}: "{words}"')
    return lines


def _named_bots(host: Host) -> dict[int, Character]:
    """Map each seat that a named bot is playing to its character."""
    names, playing = host.match.names, host.match.current.table.ring
    return {
        seat: characters()[names[seat]]
        for seat in sorted(host.bots)
        if seat in playing and names[seat] in characters()
    }


def _just_penalised(view: View) -> Iterator[int]:
    moves = 0
    for event in reversed(view.events[-_EVENTS_REMEMBERED:]):
        moves += isinstance(event, Played | Drew | Passed) and event.stood
        if moves == _MOVES_REMEMBERED:
            return
        if isinstance(event, Penalised):
            yield event.seat


def _expression(seat: int, view: View, stung: set[int]) -> Expression:
    if view.over:
        return Expression.GLAD if view.winner == seat else Expression.GLUM
    if stung:
        return Expression.STUNG if seat in stung else Expression.AMUSED
    return Expression.HOPEFUL if view.counts[seat] == 1 else Expression.CALM


def _topic(seat: int, view: View, penalties: Counter[int]) -> Topic:
    """Choose what a bot talks about after a hand."""
    most, next_most = [*sorted(penalties.values(), reverse=True), 0, 0][:2]
    is_so = {
        Topic.WON: view.winner == seat,
        Topic.STUNG: penalties[seat] > 0,
        Topic.CLOSE: view.winner is not None and view.counts[seat] == 1,
        Topic.NOBODY_WON: view.winner is None,
        Topic.WATCHED: most >= _MANY_PENALTIES and most > next_most,
    }
    return next((topic for topic in Topic if is_so.get(topic)), Topic.LOST)
