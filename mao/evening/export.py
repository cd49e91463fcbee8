"""A disputed call as a scene: its hand from the deal, with the verdicts that were given."""

from mao.core.cards import Card
from mao.core.events import Dealt, Penalised
from mao.errors import MaoError
from mao.evening.host import Host
from mao.games.yaml_writer import as_yaml
from mao.saves.records import StoryEntry


def numbered_moves(host: Host) -> list[StoryEntry]:
    """The moves of the match. A replay counts them from 1."""
    return [entry for entry in host.story() if entry.line and entry.events]


def as_scene(host: Host, number: int) -> str:
    match, moves = host.match, numbered_moves(host)
    if not 1 <= number <= len(moves):
        raise MaoError(f"There is no move {number}. This match has {len(moves)}.")
    last = moves[number - 1]
    opening, *hand = [entry for entry in host.story() if entry.hand == last.hand]
    played = hand[: next(place for place, entry in enumerate(hand) if entry is last) + 1]
    dealt, (*hands, stock) = opening.events[0], opening.dealt
    assert isinstance(dealt, Dealt)
    seats = sorted(dealt.seats, key=lambda seat: (seat - dealt.dealer) % len(hands))
    added = host.rules_of_hand(last.hand)[: opening.rules]
    scene = {
        "scene": f"Hand {last.hand}, up to move {number}",
        "game": match.game.name,
        "set": dict(match.game.choices),
        "rules": [file.text.rstrip() + "\n" for file in added if file.text],
        "seed": match.seed,
        "hand": last.hand,
        "start": "deal",
        "hands": {match.names[seat]: _codes(hands[seat]) for seat in seats},
        "stock": _codes(stock[::-1]),
        "moves": "".join(_move(entry, match.names) for entry in played if entry.line),
    }
    return as_yaml(scene)


def _move(entry: StoryEntry, names: tuple[str, ...]) -> str:
    verdicts = [each for each in entry.events if isinstance(each, Penalised)]
    lines = [entry.line if entry.seat is None else f"{names[entry.seat]}: {entry.line}"]
    lines += [f"  => {names[each.seat]} +{each.cards} {each.call}" for each in verdicts]
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _codes(cards: list[Card]) -> str:
    return " ".join(card.code for card in cards)
