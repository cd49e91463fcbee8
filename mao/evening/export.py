"""Exports a disputed call as a scene: its hand from the deal, with the verdicts that were given.

A scene never holds the match's seed, which would give away every later deal. It holds what the seed decided.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from mao.core.cards import Card
from mao.core.events import Dealt, Penalised
from mao.core.table import Remembered
from mao.errors import MaoError
from mao.evening.host import Host
from mao.games import Game, RuleFile
from mao.games.casting import roles_of
from mao.games.loading import GameSpec
from mao.games.roles import NOTHING, draw_lots
from mao.games.yaml_writer import as_yaml
from mao.saves.records import StoryEntry
from mao.scenes import run_scene
from mao.scenes.reading import scenes_in
from rules_dsl import tree as t
from rules_dsl.words import RANKS, Type


def numbered_moves(host: Host) -> list[StoryEntry]:
    """List the moves of the match, which a replay numbers from 1."""
    return [entry for entry in host.story() if entry.line and entry.events]


def as_scene(host: Host, number: int) -> str:
    """Return the YAML scene that replays a hand from its deal up to the move with this number."""
    match, moves = host.match, numbered_moves(host)
    if not 1 <= number <= len(moves):
        raise MaoError(f"There is no move {number}. This match has {len(moves)}.")
    last = moves[number - 1]
    opening, *hand = [entry for entry in host.story() if entry.hand == last.hand]
    played = hand[: next(place for place, entry in enumerate(hand) if entry is last) + 1]
    dealt, (*hands, stock) = opening.events[0], opening.dealt
    assert isinstance(dealt, Dealt)
    if any(entry.line == "/repeal" for entry in played):
        raise MaoError(
            "A rule was repealed earlier in that hand, and a scene's rules can't change as it goes."
        )
    seats = sorted(dealt.seats, key=lambda seat: (seat - dealt.dealer) % len(hands))
    added = [file for file in host.added.in_hand(last.hand)[: opening.rules] if file.text]
    scene: dict[str, object] = {
        "scene": f"Hand {last.hand}, up to move {number}",
        "game": _with_its_cast(match.game, match.seed) if match.game.lots else match.game.name,
        "set": dict(match.game.choices),
        "rules": [_with_its_memory(match.game, file, opening, seats) for file in added],
        "hand": last.hand,
        "start": "deal",
        "hands": {match.names[seat]: _codes(hands[seat]) for seat in seats},
        "stock": _codes(stock[::-1]),
        "moves": "".join(_move(entry, match.names) for entry in played if entry.line),
    }
    # The game's file may have moved since, and the scene is still worth having.
    with suppress(MaoError):
        if chance := _chance_in(as_yaml(scene | {"seed": match.seed})):
            scene["chance"] = chance
    return as_yaml(scene)


def _with_its_cast(game: Game, seed: int) -> str:
    """Write a game file that gives each role to what the seed picked for it."""
    cast = draw_lots(game.lots, seed)
    roles = roles_of(GameSpec.read(game.name).layers)
    given = {name: ", ".join(cast[role]) or NOTHING for name, role in roles.items()}
    return as_yaml({"extends": game.name, "cast": given})


def _chance_in(text: str) -> dict[str, str]:
    """Play a scene through, and return how its reshuffles and dice fell."""
    [scene] = scenes_in(text, "", Path())
    for _ in run_scene(scene):
        pass
    tapes = scene.match.current.table.chance or {}
    return {occasion: " ".join(map(str, tape)) for occasion, tape in tapes.items()}


def _with_its_memory(game: Game, file: RuleFile, opening: StoryEntry, seats: Sequence[int]) -> str:
    """Write a rule, after sentences that restore its memory of earlier hands. `seats` starts with the dealer."""
    remembered, lines = dict(opening.remembered), []
    for declared in t.declarations(game.rules_of(file)):
        key, name = f"#{file.number}:{declared.name}", declared.name
        owners = {key: name} | {f"{key}@{seat}": f"{name} of {_player(seat, seats)}" for seat in seats}
        for stored, memory in owners.items():
            if (value := remembered.get(stored)) is not None:
                lines.append(f"when a hand starts: set {memory} to {_value(value, declared.type, seats)}")
    return "\n".join([*lines, file.text.rstrip(), ""])


def _value(value: Remembered, held: Type | None, seats: Sequence[int]) -> str:
    """Write a remembered value in the rule language."""
    match value:
        case Card():
            return f"the {RANKS[value.value]} of {value.suit}" if value.suit else "a joker"
        case bool():
            return str(value).lower()
        case int() if held is Type.PLAYER:
            return _player(value, seats) if value in seats else "nothing"
        case int() if held is Type.RANK:
            return RANKS[value]
        case int() if value < 0:
            return f"0 - {-value}"
    return str(value)


def _player(seat: int, seats: Sequence[int]) -> str:
    return f"the player {seats.index(seat)} seats on"


def _move(entry: StoryEntry, names: tuple[str, ...]) -> str:
    verdicts = [each for each in entry.events if isinstance(each, Penalised)]
    lines = [entry.line if entry.seat is None else f"{names[entry.seat]}: {entry.line}"]
    lines += [f"  => {names[each.seat]} +{each.cards} {each.call}" for each in verdicts]
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _codes(cards: list[Card]) -> str:
    return " ".join(card.code for card in cards)
