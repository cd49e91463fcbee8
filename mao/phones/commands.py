"""The commands that a phone may give. Some are answered on that phone alone, and the rest are put to the table."""

from typing import Any

from mao.core.text import excerpt
from mao.errors import Refused
from mao.evening.commands import table_command
from mao.evening.notebook import Notebook
from mao.evening.prompts import Choose, Flow, Read
from mao.phones.agenda import Agenda
from mao.phones.seats import Player
from mao.phones.sheets.errands import resumed
from mao.phones.sheets.writing import notebook

OWN = {"notes": "Notebook", "scores": "Scores", "rules": "Rules", "mine": "Your own rules"}
FOR_THE_TABLE = {
    "pause": "Pause",
    "undo": "Take back a move",
    "forgive": "Forgive a penalty",
    "repeal": "Drop a rule",
    "end": "End the hand",
    "finish": "Finish the match",
}
_ABOUT_ADDED_RULES = ("mine", "repeal")


def offered(agenda: Agenda, player: Player | None) -> dict[str, str]:
    """Each command's label in the menu."""
    host = agenda.seats.host
    if not (player and host.match.hands_dealt) or agenda.seats.seat_of(player) is None:
        return {}
    labels = OWN | (FOR_THE_TABLE if agenda.playing else {})
    return {
        name: label for name, label in labels.items() if host.standing_rules or name not in _ABOUT_ADDED_RULES
    }


def run(agenda: Agenda, player: Player, line: str) -> None:
    """`line` is what follows the slash. Raises `Refused`."""
    host, seat = agenda.seats.host, agenda.seats.seat_of(player)
    name, _, rest = line.partition(" ")
    if name not in offered(agenda, player) or seat is None:
        raise Refused(f"/{excerpt(name)} can't be done from a phone just now. The menu has all that can.")
    flow: Flow[Any]
    if name in OWN:
        flow = notebook(Notebook(host, seat), rest) if name == "notes" else table_command(host, line, seat)
        # A mended rule should be in force at the next deal.
        player.begin(flow, is_awaited=name == "mine" and not agenda.playing and not player.awaited)
    else:
        assert agenda.playing
        put_to_the_table(
            agenda, player, _pause() if name == "pause" else agenda.playing.table.command(line, seat)
        )


def put_to_the_table(agenda: Agenda, player: Player, flow: Flow[Any]) -> None:
    """Have the console ask everybody a flow's questions. Raises `Refused`."""
    if agenda.paused or agenda.motion:
        raise Refused("The table is paused already.")
    # It is started here, so that one that can't be carried out is refused on the phone and stops nobody.
    first: Choose | Read = next(flow)
    agenda.motion = resumed(flow, first._replace(lines=[f"{player.name} has asked for this.", *first.lines]))


def _pause() -> Flow[None]:
    yield Read("Paused", [])
