"""The options that several commands share."""

import click

from mao.cli import completion
from secret_rules import DEFAULT_GAME


def _as_settings(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if any("=" not in pair for pair in pairs):
        raise click.BadParameter("Give it as KEY=VALUE, as in --set clock=10.")
    return dict(pair.split("=", 1) for pair in pairs)


game_option = click.option(
    "--game",
    default=DEFAULT_GAME,
    show_default=True,
    metavar="G",
    shell_complete=completion.games,
    help="A built-in game, or a YAML file.",
)
rules_option = click.option(
    "--rules",
    multiple=True,
    metavar="FILE",
    shell_complete=completion.library_rules,
    help="Secret rules: a file, or a name from the library.",
)
set_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_as_settings,
    shell_complete=completion.settings,
    help="Change a setting.",
)
seed_option = click.option(
    "--seed", type=click.IntRange(-(10**18), 10**18), metavar="N", help="The same seed gives the same deals."
)
plain_option = click.option("--plain", is_flag=True, help="Line by line, for screen readers and pipes.")
