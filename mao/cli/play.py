"""The `mao play`, `mao resume`, `mao dealer` and `mao write` commands, and the way to the start screen."""

import os
import secrets
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mao.cli import completion
from mao.cli.options import display_options, game_option, plain_option, rules_option, seed_option, set_option
from mao.cli.standard_streams import reporting_progress
from mao.console.capabilities import is_full_screen
from mao.errors import MaoError

if TYPE_CHECKING:
    from mao.console.screen import ScreenFlow
    from mao.evening.host import Host
    from mao.evening.prompts import Flow
    from mao.saves.preferences import Preferences

_GAME_FILE, _RULE_FILE = {".yaml", ".yml"}, {".mao", ".txt", ".md", ".rtf", ".doc", ".docx"}
_phones_option = click.option(
    "--phones", is_flag=True, help="Let people hold their cards on their own phones."
)


def _store_listen_option(context: click.Context, _option: click.Parameter, typed: str | None) -> None:
    """Validate --listen and store it in MAO_LISTEN, where /phones looks too."""
    if typed is not None and not context.resilient_parsing:
        from mao.phones.address import Listen

        Listen.read(typed)
        os.environ["MAO_LISTEN"] = typed


_listen_option = click.option(
    "--listen",
    metavar="HOST:PORT",
    callback=_store_listen_option,
    expose_value=False,
    help="Where phones connect. By default MAO_LISTEN, or this computer's address on the local network.",
)


def _as_bots(_context: click.Context, _option: click.Parameter, typed: str | None) -> int | list[str] | None:
    """Parse --bots as a number or a list of names."""
    from mao.evening.seating import bots_called

    if typed is None:
        return None
    if any(map(str.isalpha, typed)):
        return bots_called(typed.replace(",", " ").split())
    if not (typed.strip().isdecimal() and len(typed) < 10):
        raise click.BadParameter("Give a number, as in --bots 2, or names, as in --bots hawk,magpie.")
    return int(typed)


@click.command(epilog="Example: mao play Ann Bo --bots 1 --set mystery=1")
@click.argument("names", metavar="[NAME]...", nargs=-1)
@game_option
@click.option(
    "--bots",
    metavar="N|NAME,...",
    callback=_as_bots,
    help="So many bots, or named ones such as hawk,magpie. Someone alone gets three.",
)
@click.option(
    "--kind",
    type=click.Choice(["regular", "novice", "master", "random", "mixed"], case_sensitive=False),
    help="What the bots know. By default regular, or a named bot's own kind.",
)
@rules_option
@set_option
@seed_option
@plain_option
@_phones_option
@_listen_option
@display_options
def play(
    names: tuple[str, ...],
    game: str,
    bots: int | list[str] | None,
    kind: str | None,
    rules: tuple[str, ...],
    settings: dict[str, str],
    seed: int | None,
    plain: bool,
    phones: bool,
) -> None:
    """Start a match at once. The first name deals."""
    from mao.evening.file_trial import FileTrial
    from mao.evening.host import Host
    from mao.evening.seating import bots_to_suit, seat_bots
    from mao.games import load_game
    from mao.games.library import errors_without_spoilers, locate, read_rules
    from mao.games.text_files import DATA
    from mao.saves.records import Setup

    _check_for_files(names)
    with errors_without_spoilers(), reporting_progress():
        chosen = load_game(game, settings)
        files = [(read_rules(name, chosen), locate(name)) for name in rules]
    if bots is None:
        # A seed must keep its deals, which a bot among friends would change.
        bots = 0 if len(names) > 1 and seed is not None else bots_to_suit(len(names), chosen.settings)
    everyone, kinds = seat_bots(names, bots, kind or ("regular" if isinstance(bots, int) else "mixed"))
    setup = Setup(chosen, everyone, kinds, secrets.randbits(48) if seed is None else seed)
    host = Host.start(setup, [text for texts, _ in files for text in texts])
    if own := [text for texts, path in files if not path.is_relative_to(DATA) for text in texts]:
        host.file_trial = FileTrial(host.match.game, own, len(everyone))
    _host(host, plain, phones)


@click.command(epilog="Example: mao resume")
@click.argument("name", metavar="[MATCH]", required=False, shell_complete=completion.matches)
@plain_option
@_phones_option
@_listen_option
@display_options
def resume(name: str | None, plain: bool, phones: bool) -> None:
    """Go on with a saved match: by default, the latest."""
    from mao.evening.host import Host
    from mao.saves.folder import find_save

    _host(Host.resume(find_save(name)), plain, phones)


@click.command(epilog="Example: mao write my-rule.mao")
@click.argument("path", metavar="[FILE]", required=False, type=click.Path(path_type=Path, dir_okay=False))
@game_option
@display_options
def write(path: Path | None, game: str) -> None:
    """Write a rule in the editor, and try it on a scratch table."""
    from mao.console import terminal
    from mao.evening.writing.rule_file import write_file
    from mao.games import load_game
    from mao.games.text_files import read_text
    from mao.saves.preferences import Preferences

    loaded, text = load_game(game), read_text(path).expandtabs(4) if path and path.exists() else ""
    if not is_full_screen():
        raise MaoError("The editor needs a terminal. Write the file in any editor, then run: mao check FILE")
    raise SystemExit(terminal.run(write_file(path, text, loaded), Preferences.load()))


@click.command(epilog="Example: mao dealer")
@plain_option
@display_options
def dealer(plain: bool) -> None:
    """Make a Mao of your own, in private, and keep it under a name."""
    hosts: list[Host] = []
    if plain or not is_full_screen():
        from mao.console.plain import run

        status = run(_plain_dealer(hosts))
    else:
        from mao.console import terminal
        from mao.console.start.choices import follow
        from mao.saves.preferences import Preferences

        preferences = Preferences.load()
        status = terminal.run(follow("own", preferences, hosts.append), preferences)
    _close_and_exit(hosts[-1] if hosts else None, status)


def _plain_dealer(hosts: "list[Host]") -> "Flow[None]":
    """Run the dealer's menus, and then a match of the game that is kept, if it is wanted."""
    from mao.evening.dealer import our_own_mao
    from mao.evening.host import Host
    from mao.evening.programme import evening
    from mao.evening.prompts import Ask
    from mao.evening.seating import bots_to_suit, names_in, seat_bots
    from mao.games import load_game
    from mao.saves.records import Setup

    if (name := (yield from our_own_mao())) and (
        typed := (yield from Ask("Who plays?", ["As in: Ann, Bo, Cy"]))
    ):
        game, people = load_game(name), names_in(typed)
        seats = seat_bots(people, bots_to_suit(len(people), game.settings), "regular")
        yield from evening(
            Host.start(Setup(game, *seats, secrets.randbits(48))), hosts.append, way_out="Leave"
        )


def start_screen(context: click.Context) -> None:
    """Open the start screen; or, without a terminal, start a plain match against bots."""
    if not is_full_screen():
        context.invoke(play, names=(), settings={}, rules=(), plain=True)
    _host(None, plain=False)


def _check_for_files(names: tuple[str, ...]) -> None:
    """Refuse a file given as a name. A forgotten flag would otherwise seat a player called `family.yaml`."""
    from mao.games import built_in_games, shelf
    from mao.games.library import library_names

    games, rules = [*built_in_games(), *shelf.kept(shelf.GAME)], [*library_names(), *shelf.kept(shelf.RULES)]
    for name in names:
        suffixes = set(Path(name.lower()).suffixes)
        # A single word, such as Mao, may well be somebody's name.
        is_a_game = suffixes & _GAME_FILE or ("-" in name and name in games)
        is_a_file = any(mark in name for mark in "./\\") and os.path.isfile(name)  # noqa: PTH113
        if is_a_game or is_a_file or suffixes & _RULE_FILE or ("-" in name and name in rules):
            flag = "--game" if is_a_game else "--rules"
            raise MaoError(f"'{name}' looks like a file, not a player. Did you mean {flag} {name}?")


def _host(host: "Host | None", plain: bool, phones: bool = False) -> None:
    """Run a match, or the start screen if there is none, in the right front end, and then exit."""
    hosts: list[Host] = []
    if host:
        host.with_phones |= phones
    if host and (plain or not is_full_screen()):
        from mao.console.plain import run
        from mao.evening.programme import evening

        status = run(evening(host, hosts.append, way_out="Leave"))
    else:
        from mao.console import terminal
        from mao.saves.preferences import Preferences

        preferences = Preferences.load()
        status = terminal.run(_console_flow(host, preferences, hosts), preferences)
    _close_and_exit(hosts[-1] if hosts else None, status)


def _console_flow(host: "Host | None", preferences: "Preferences", hosts: "list[Host]") -> "ScreenFlow[None]":
    """Play the match, if there is one, and then show the start screen."""
    if host:
        from mao.evening.programme import evening

        yield from evening(host, hosts.append)
    from mao.console.start import welcome

    yield from welcome(preferences, hosts.append)


def _program_name() -> str:
    """Return the command that runs Mao: its path, if `mao` is not on PATH, as under `make play`."""
    return sys.argv[0] if Path(sys.argv[0]).name == "mao" and not shutil.which("mao") else "mao"


def _close_and_exit(host: "Host | None", status: int) -> None:
    """Close the match, say how to resume it, and exit with this status."""
    if host:
        host.close()
        # The terminal may have gone.
        with suppress(OSError):
            # A script may be over before the test is.
            if warning := host.warning(wait=not (status or sys.stdin.isatty())):
                click.echo(warning)
            if host.trouble or not host.is_decided:
                click.echo(host.trouble or f"The match is saved. Go on with: {_program_name()} resume")
    raise SystemExit(status)
