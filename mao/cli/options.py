"""The options that several commands share."""

import os
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import click

from mao.cli import completion
from mao.saves.preferences import THEMES
from secret_rules import DEFAULT_GAME

F = TypeVar("F", bound=Callable[..., object])
_SWITCHES = {
    "four-colour": "Green clubs and blue diamonds.",
    "ascii": "For a terminal that draws suits and lines too wide.",
    "words": "Plain mode says 'seven of hearts'.",
    "timer": "Show how long the hand has taken.",
}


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


def _store_in_environment(_context: click.Context, option: click.Parameter, value: str | bool | None) -> None:
    """Store a display option in its environment variable, where `Preferences.load` looks."""
    if value is not None:
        os.environ[str(option.envvar)] = str(value).lower()


def display_options(command: F) -> F:
    """Add --theme, --ascii and the other display options to a command.

    Each overrides a remembered choice, as does its variable: MAO_THEME, MAO_FOUR_COLOUR and so on.
    """
    option = partial(
        click.option, default=None, show_envvar=True, callback=_store_in_environment, expose_value=False
    )
    for name, about in reversed(_SWITCHES.items()):
        variable = f"MAO_{name.upper().replace('-', '_')}"
        command = option(f"--{name}/--no-{name}", variable.lower(), envvar=variable, help=about)(command)
    themes = click.Choice(THEMES, case_sensitive=False)
    return option("--theme", type=themes, envvar="MAO_THEME", help="A dark page or a light one.")(command)
