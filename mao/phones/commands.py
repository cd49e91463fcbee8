"""The commands that a phone may give. Some are answered on that phone alone, and the rest are put to the table."""

from mao.errors import Refused
from mao.evening.commands import Audience, Command, command_in, offered, run_command
from mao.evening.prompts import Flow, resumed
from mao.phones.agenda import Agenda
from mao.phones.seats import Player


def in_the_menu(agenda: Agenda, player: Player | None) -> list[Command]:
    """List the commands that this player's phone offers just now."""
    return [each for each in _applicable(agenda, player) if _is_allowed(agenda, each)] if player else []


def run(agenda: Agenda, player: Player, line: str) -> None:
    """Carry out a command for a phone. `line` is what follows the slash. Raises `Refused`."""
    host, seat, command = agenda.seats.host, agenda.seats.seat_of(player), command_in(line)
    if not (_applicable(agenda, player) and _is_allowed(agenda, command)):
        raise Refused(f"/{command.name} can't be done from a phone just now. The menu has all that can.")
    flow = run_command(host, line, seat)
    if agenda.playing and command.audience is Audience.TABLE:
        put_to_the_table(agenda, player, agenda.playing.table.following(flow))
    else:
        # What it changes, such as a mended rule, should be in force at the next deal.
        player.begin(flow, seat, is_awaited=not (command.changes_nothing or agenda.playing or player.awaited))


def put_to_the_table(agenda: Agenda, player: Player, flow: Flow[object]) -> None:
    """Have the console ask everybody a flow's questions. Raises `Refused`."""
    if agenda.paused or agenda.motion:
        raise Refused("The table is paused already.")
    # It is started here, so that one that can't be carried out is refused on the phone and stops nobody.
    if first := next(flow, None):
        agenda.motion, agenda.asker = resumed(flow, first), player.name


def _applicable(agenda: Agenda, player: Player) -> list[Command]:
    """List the commands that apply to this player's seat now, whether or not a phone may give them."""
    host, seat = agenda.seats.host, agenda.seats.seat_of(player)
    return offered(host, seat) if host.match.hands_dealt and seat is not None else []


def _is_allowed(agenda: Agenda, command: Command) -> bool:
    """Whether phones may give a command now. Between hands, the table's commands come with the scores."""
    return command.audience is Audience.ASKER or (command.audience is Audience.TABLE and bool(agenda.playing))
