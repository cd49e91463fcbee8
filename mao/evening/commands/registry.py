"""Every command. Help, completion, the menus between hands and the phones' menu are all made from this list."""

from collections.abc import Sequence
from functools import partial

from mao.errors import Refused, Unreadable
from mao.evening.commands import agreeing, guests, mending, reading
from mao.evening.commands.command import Audience, Command, Request
from mao.evening.host import Host
from mao.evening.prompts import (
    Action,
    ChangeDisplay,
    Flow,
    Menu,
    Option,
    Pause,
    Phones,
    Quit,
    Read,
    Role,
    ShowHelp,
)
from rules_dsl.errors import near_miss

_ASKER, _KEYBOARD = Audience.ASKER, Audience.KEYBOARD
GO_ON = Option("Go on", None, Role.ONWARD)


def _help(_: Request) -> Flow[None]:
    yield from ShowHelp({f"/{each.name}": each.help for each in COMMANDS if each.run is not _help})


def _display(_: Request) -> Flow[None]:
    yield from ChangeDisplay()


def _pause(_: Request) -> Flow[None]:
    yield from Pause("Paused", [])


def _phones(request: Request) -> Flow[None]:
    yield from Phones(request.host)


def _quit(_: Request) -> None:
    raise Quit


def _in_a_hand(host: Host, _seat: int | None) -> bool:
    return not host.match.between_hands


def _among_friends(host: Host, _seat: int | None) -> bool:
    return host.lone_human is None or host.with_phones


COMMANDS = (
    Command("help", "These keys and commands", _help, _KEYBOARD, changes_nothing=True),
    Command("notes", "Your private notebook", reading.notes, _ASKER, changes_nothing=True),
    Command("rules", "The rules that may be told", reading.rules, _ASKER, changes_nothing=True),
    Command("scores", "The scores", reading.scores, _ASKER, changes_nothing=True),
    Command("table", "The top card and the counts", reading.table, _KEYBOARD, changes_nothing=True),
    Command("display", "Change the display", _display, _KEYBOARD, changes_nothing=True),
    Command("pause", "Stop the clock", _pause, when=_in_a_hand, changes_nothing=True),
    Command("undo", "Take back a move", agreeing.undo, when=agreeing.can_undo),
    Command("forgive", "Take back a penalty", agreeing.forgive, when=agreeing.can_forgive),
    Command("end", "End the hand", agreeing.end, when=_in_a_hand),
    Command("award", "Fewest cards wins the hand", agreeing.award, when=_in_a_hand),
    Command("join", "Someone joins", guests.join, _KEYBOARD, _among_friends, between_hands=True),
    Command("leave", "Someone leaves", guests.leave, _KEYBOARD, _among_friends, between_hands=True),
    Command(
        "mine", "Read or mend your own rules", mending.mine, _ASKER, mending.has_rules, between_hands=True
    ),
    Command("repeal", "Drop an added rule", mending.repeal, when=mending.can_repeal, between_hands=True),
    Command("finish", "Finish the match", agreeing.finish, when=agreeing.can_finish, between_hands=True),
    Command("phones", "Hold the cards on phones", _phones, _KEYBOARD, _among_friends, between_hands=True),
    Command("set", "Change clock, hands or talk", agreeing.change_setting, between_hands=True),
    Command("quit", "Save and leave", _quit, _KEYBOARD, changes_nothing=True),
)


def command_in(line: str) -> Command:
    """Look up the command that a line starts with. The slash may be left out. Raises `Unreadable`."""
    name = line.removeprefix("/").strip().partition(" ")[0].lower()
    by_name = {command.name: command for command in COMMANDS}
    if name not in by_name:
        raise Unreadable(f"There is no such command. Did you mean /{near_miss(name, by_name) or 'help'}?")
    return by_name[name]


def run_command(host: Host, line: str, seat: int | None = None) -> Flow[None]:
    """Carry out a line such as `/join Flo`, for the seat that gave it if that is known. Raises `Refused`."""
    words = line.removeprefix("/").strip().partition(" ")[2].strip()
    yield from command_in(line).run(Request(host, seat, words)) or ()


def offered(host: Host, seat: int | None) -> list[Command]:
    """List the commands that are of use to this seat just now."""
    return [command for command in COMMANDS if command.when(host, seat)]


def menu(
    host: Host,
    title: str,
    lines: Sequence[str],
    options: Sequence[Option[Action | None]],
    commands: Sequence[Command] | None = None,
) -> Flow[bool]:
    """Offer some options and then these commands, carry out the choice, and return whether it was to go on.

    With no `commands`, none can be typed either.
    """
    listed = [_option(host, each) for each in commands or () if each.when(host, host.lone_human)]
    typed = None if commands is None else partial(_action, host)
    action = yield from Menu(title, lines, [*options, *listed], typed, optional=len(options) == 1)
    try:
        yield from action(host.lone_human) if action else ()
    except Refused as refusal:
        yield from Read("Not now", [str(refusal)])
    return action is None


def _action(host: Host, line: str) -> Action:
    return partial(run_command, host, line)


def _option(host: Host, command: Command) -> Option[Action]:
    seats = [seat for seat in host.humans if command.audience is not _KEYBOARD and command.when(host, seat)]
    return Option(
        f"{command.help} (/{command.name})",
        _action(host, command.name),
        Role.OWN if command.audience is _ASKER else Role.MOTION,
        phone_label=command.help,
        phone_seats=seats,
    )
